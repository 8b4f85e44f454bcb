package tablewright.rules.fight;

import java.util.Arrays;

/** Rolls damage twice and keeps the higher total, or of equal totals the set with more dice at their maximum. */
record BetterOfTwo(Table table, String rule) implements Table.Forwarding {
    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces = table.roll(roller, purpose, count, sides);
        if (!purpose.equals(DamageAdvantage.PURPOSE)) {
            return faces;
        }
        int[] first = Arrays.copyOf(faces, count);
        int[] second = table.roll(roller, "damage again, to keep the better", count, sides);
        if (table.listening()) {
            table.tell(
                    Line.Kind.ROLL,
                    rule,
                    "{}, advantage on damage: {} or {}",
                    roller,
                    Tally.listed(first, count),
                    Tally.listed(second, count));
        }
        return worth(second, count, sides) > worth(first, count, sides) ? second : first;
    }

    /** One point of the total outweighs all the maximum dice there could be. */
    private static int worth(int[] faces, int count, int sides) {
        int worth = 0;
        for (int i = 0; i < count; i++) {
            worth += faces[i] * (count + 1) + (faces[i] == sides ? 1 : 0);
        }
        return worth;
    }
}
