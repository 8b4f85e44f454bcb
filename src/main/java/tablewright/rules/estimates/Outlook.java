package tablewright.rules.estimates;

import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;

/** How a fight stands for one side, as far as that changes what things are worth. It serves one decision. */
public final class Outlook {
    /** For comparing targets, once it is settled what to do. */
    public static final Outlook OPEN = new Outlook(null, 1);

    private static final double LONG_FIGHT = 2.5;
    private static final double SHORTEST = 0.15;

    private final double care;

    /** Null once the horizon is worked out, which most decisions never ask for. */
    private @Nullable Combatant actor;

    private double horizon = 1;

    private Outlook(@Nullable Combatant actor, double care) {
        this.actor = actor;
        this.care = care;
    }

    public static Outlook of(Combatant actor, double care) {
        return new Outlook(actor, care);
    }

    /** How much healing counts; 1 as a rule. */
    public double care() {
        return care;
    }

    /** From near 0 when the enemy is all but beaten, to 1 when several rounds are to come. */
    public double horizon() {
        if (actor != null) {
            horizon = horizonOf(actor);
            actor = null;
        }
        return horizon;
    }

    private static double horizonOf(Combatant actor) {
        var enemies = actor.fight().targets(actor.side().opposite());
        var allies = actor.fight().targets(actor.side());
        double left = 0;
        double dealt = 1;
        for (int i = 0; i < enemies.size(); i++) {
            left += enemies.get(i).health().hitPoints();
        }
        for (int i = 0; i < allies.size(); i++) {
            dealt += allies.get(i).isStanding() ? Mark.of(allies.get(i).sheet()).threat() : 0;
        }
        return Math.max(SHORTEST, Math.min(1, left / dealt / LONG_FIGHT));
    }
}
