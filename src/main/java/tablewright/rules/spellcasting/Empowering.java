package tablewright.rules.spellcasting;

import java.util.Arrays;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/** Rolls again the lowest of those damage dice that show less than their mean, as many as the caster may. */
record Empowering(Table table) implements Table.Forwarding {
    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces = Arrays.copyOf(table.roll(roller, purpose, count, sides), count);
        var now = roller.effects().first(Shaping.class);
        int allowed = now == null ? 0 : now.rerolls();
        int low = (int) Math.min(
                allowed, Arrays.stream(faces).filter(it -> 2 * it <= sides).count());
        if (now != null && low > 0) {
            Arrays.sort(faces);
            table.tell(Metamagic.RULE, "{} rolls {} of the dice again: Empowered Spell.", roller, low);
            System.arraycopy(table.roll(roller, "damage again", low, sides), 0, faces, 0, low);
            roller.effects().replace(now, new Shaping(now.chosen(), allowed - low));
        }
        return faces;
    }
}
