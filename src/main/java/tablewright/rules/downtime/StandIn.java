package tablewright.rules.downtime;

import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;

/** People of whom only a figure or two is known: a hired hand, or the somebody of a forecast. */
public final class StandIn {
    private static final int AVERAGE = 10;

    private StandIn() {}

    public static StatBlock of(String name, int hitPoints, Map<Ability, Integer> modifiers) {
        var scores = new Abilities(AVERAGE, AVERAGE, AVERAGE, AVERAGE, AVERAGE, AVERAGE);
        for (var modifier : modifiers.entrySet()) {
            scores = scores.with(modifier.getKey(), AVERAGE + 2 * modifier.getValue());
        }
        return new StatBlock(
                name,
                true,
                Size.MEDIUM,
                scores,
                2,
                hitPoints,
                30,
                new Protection(AVERAGE, null, List.of(), false, 0, 0, 0),
                Map.of(),
                Map.of(),
                0,
                List.of(),
                List.of(),
                List.of(),
                Set.of(),
                false);
    }
}
