package tablewright.rules.fight;

import java.util.ArrayList;
import java.util.Arrays;
import tablewright.rules.sheet.Figure;

/** A d20 roll: the die that was kept, and the total. */
public record D20(int natural, int total) {

    /** One d20, and one more for each net source of advantage or disadvantage. */
    public static D20 roll(
            Table table, Combatant roller, String rule, String purpose, Figure bonus, Edge edge, int net) {
        int count = 1 + Math.abs(net);
        return keep(table, roller, rule, purpose, bonus, edge, count, net > 0 ? count - 1 : 0);
    }

    /** Rolls {@code count} dice and keeps the one at {@code rank}, counting from 0 for the lowest. */
    public static D20 keep(
            Table table, Combatant roller, String rule, String purpose, Figure bonus, Edge edge, int count, int rank) {
        int[] faces = table.roll(roller, purpose, count, 20);
        int natural = count == 1 ? faces[0] : ranked(faces, count, rank);
        var roll = new D20(natural, natural + bonus.value());
        if (table.listening()) {
            table.tell(Line.Kind.ROLL, rule, "{}, {}: {}", roller, purpose, roll.arithmetic(faces, count, bonus, edge));
        }
        return roll;
    }

    private static int ranked(int[] faces, int count, int rank) {
        if (count == 2) {
            return rank == 0 ? Math.min(faces[0], faces[1]) : Math.max(faces[0], faces[1]);
        }
        int[] sorted = Arrays.copyOf(faces, count);
        Arrays.sort(sorted);
        return sorted[rank];
    }

    private String arithmetic(int[] faces, int count, Figure bonus, Edge edge) {
        var notes = new ArrayList<String>();
        if (count > 1) {
            notes.add("rolled " + Tally.listed(faces, count));
        }
        notes.addAll(edge.sources());
        return natural
                + (bonus.reasons().isEmpty() ? "" : bonus.addends() + " = " + total)
                + (notes.isEmpty() ? "" : " (" + String.join("; ", notes) + ")");
    }
}
