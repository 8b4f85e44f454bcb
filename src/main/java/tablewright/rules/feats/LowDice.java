package tablewright.rules.feats;

import java.util.Arrays;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;

/**
 * A table at which dice that fall low are mended, each once.
 *
 * @param upTo the highest face that is mended
 * @param rerolls whether it is rolled again, or else counts as the next face above {@code upTo}
 */
public record LowDice(Table table, int upTo, boolean rerolls, String name, String rule) implements Table.Forwarding {
    @Override
    public int[] roll(Combatant roller, String purpose, int count, int sides) {
        int[] faces = Arrays.copyOf(table.roll(roller, purpose, count, sides), count);
        int low = (int) Arrays.stream(faces).filter(face -> face <= upTo).count();
        if (low == 0 || sides <= upTo) {
            return faces;
        }
        table.tell(
                rule,
                rerolls ? "{}, {}: {} low rolled again." : "{}, {}: {} low raised.",
                roller,
                name,
                low + (low == 1 ? " die that fell" : " dice that fell"));
        int[] again = rerolls ? table.roll(roller, purpose + " again, for " + name, low, sides) : faces;
        int next = 0;
        for (int i = 0; i < count; i++) {
            if (faces[i] <= upTo) {
                faces[i] = rerolls ? again[next++] : upTo + 1;
            }
        }
        return faces;
    }
}
