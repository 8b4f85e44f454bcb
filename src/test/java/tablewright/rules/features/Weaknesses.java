package tablewright.rules.features;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Effect;

/** Lowered ability scores, for tests in other packages. */
public final class Weaknesses {
    private Weaknesses() {}

    public static Effect of(Ability ability, int points) {
        return new Weakened(ability, points);
    }
}
