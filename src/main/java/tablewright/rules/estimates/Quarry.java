package tablewright.rules.estimates;

import tablewright.rules.fight.Combatant;
import java.util.List;
import tablewright.rules.sheet.Strike;

/** Whom to attack. Both ways leave the fallen alone while anyone stands. */
public final class Quarry {
    /** So that an attack that deals no damage still has its favorite. */
    private static final double LEAST_DAMAGE = 0.05;

    private Quarry() {}

    /** The one that does the most harm for the attacks that it would take to bring it down. */
    public static Combatant ripest(Strike strike, List<Combatant> targets) {
        var ripest = targets.get(0);
        double most = 0;
        Mark mark = null;
        double appeal = 0;
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            int hitPoints = target.health().hitPoints();
            if (mark == null || mark.sheet() != target.sheet()) {
                mark = Mark.of(target.sheet());
                appeal = mark.threat() * (mark.expected(strike) + LEAST_DAMAGE);
            }
            if (hitPoints > 0 && appeal > most * hitPoints) {
                double score = appeal / hitPoints * (target.canAct() ? 1 : whileHelpless(strike, target, mark));
                if (score > most) {
                    ripest = target;
                    most = score;
                }
            }
        }
        return ripest;
    }

    private static double whileHelpless(Strike strike, Combatant target, Mark mark) {
        if (Mark.isFelled(target)) {
            return mark.dreads(strike.damage()) ? 1 : Float.MIN_NORMAL;
        }
        return Mark.whileHelpless(target);
    }

    /** The one that has lost the least of its hit points. */
    public static Combatant freshest(List<Combatant> targets) {
        var freshest = targets.get(0);
        double most = 0;
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            double share = (double) target.health().hitPoints() / Math.max(1, target.sheet().maxHitPoints());
            if (share > most) {
                freshest = target;
                most = share;
            }
        }
        return freshest;
    }
}
