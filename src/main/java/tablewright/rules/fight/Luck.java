package tablewright.rules.fight;

import java.util.Arrays;
import tablewright.rules.content.feature.Quality;

/** A table at which a lucky creature rolls one d20 that shows 1 again, and keeps the new face. */
public record Luck(Table table) implements Table.Forwarding {
    /** For an attack roll, a check or a save. */
    public static Table of(Combatant roller, Table table) {
        return Qualities.has(roller, Quality.LUCKY) ? new Luck(table) : table;
    }

    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces = Arrays.copyOf(table.roll(roller, purpose, count, sides), count);
        for (int i = 0; i < count; i++) {
            if (faces[i] == 1) {
                table.tell("features.second-chance", "{} is lucky, and rolls a 1 again.", roller);
                faces[i] = table.roll(roller, purpose, 1, sides)[0];
                break;
            }
        }
        return faces;
    }
}
