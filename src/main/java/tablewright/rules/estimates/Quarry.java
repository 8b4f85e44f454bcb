package tablewright.rules.estimates;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** Whom to attack. Both ways leave the fallen alone while anyone stands. */
public final class Quarry {
    /** So that an attack that deals no damage still has its favorite. */
    private static final double LEAST_DAMAGE = 0.05;

    private Quarry() {}

    /** The one that does the most harm for the attacks that it would take to bring it down. */
    public static Combatant ripest(Strike strike, List<Combatant> targets) {
        int count = targets.size();
        var ripest = targets.get(0);
        var weakest = ripest;
        var sheet = weakest.sheet().model();
        int least = Integer.MAX_VALUE;
        double most = 0;
        boolean oneKind = true;
        // Creatures of one kind stand together in the list, and only the weakest of each kind is weighed.
        for (int i = 0; i < count; i++) {
            var next = targets.get(i);
            if (next.sheet().model() != sheet) {
                double appeal = appeal(strike, sheet, least);
                if (appeal > most) {
                    ripest = weakest;
                    most = appeal;
                }
                weakest = next;
                sheet = next.sheet().model();
                least = Integer.MAX_VALUE;
                oneKind = false;
            }
            int hitPoints = next.health().hitPoints();
            int effort = hitPoints <= 0 || hitPoints >= least ? least : effort(hitPoints, strike, next);
            if (effort < least) {
                weakest = next;
                least = effort;
            }
        }
        return oneKind || appeal(strike, sheet, least) > most ? weakest : ripest;
    }

    private static double appeal(Strike strike, Sheet target, int effort) {
        if (effort == Integer.MAX_VALUE) {
            return 0;
        }
        var mark = Mark.of(target);
        return mark.threat() * (mark.expected(strike) + LEAST_DAMAGE) / effort;
    }

    /** Its hit points, or more if attacking it now would be a waste. */
    private static int effort(int hitPoints, Strike strike, Combatant target) {
        if (target.effects().isEmpty() || target.canAct()) {
            return hitPoints;
        } else if (Mark.isFelled(target)) {
            return Mark.of(target.sheet()).dreads(strike.damage()) ? 1 : Integer.MAX_VALUE - 1;
        }
        return (int) (hitPoints / Mark.whileHelpless(target));
    }

    /** The one that has lost the least of its hit points. */
    public static Combatant freshest(List<Combatant> targets) {
        var freshest = targets.get(0);
        double most = 0;
        for (int i = 0; i < targets.size(); i++) {
            var target = targets.get(i);
            double share = (double) target.health().hitPoints()
                    / Math.max(1, target.sheet().maxHitPoints());
            if (share > most) {
                freshest = target;
                most = share;
            }
        }
        return freshest;
    }
}
