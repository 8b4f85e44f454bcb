package tablewright.rules.estimates;

import java.util.List;
import tablewright.rules.fight.Combatant;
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
        // Creatures of one kind stand together in the list, and only the weakest of each kind is weighed.
        for (int i = 0, count = targets.size(); i < count; ) {
            var weakest = targets.get(i);
            var sheet = weakest.sheet();
            boolean firstKind = i == 0;
            int least = Integer.MAX_VALUE;
            for (; i < count && targets.get(i).sheet() == sheet; i++) {
                var next = targets.get(i);
                int hitPoints = next.health().hitPoints();
                int effort = hitPoints <= 0 || hitPoints >= least ? least : effort(hitPoints, strike, next);
                if (effort < least) {
                    weakest = next;
                    least = effort;
                }
            }
            if (firstKind && i == count) {
                return weakest;
            }
            var mark = Mark.of(sheet);
            double appeal =
                    least == Integer.MAX_VALUE ? 0 : mark.threat() * (mark.expected(strike) + LEAST_DAMAGE) / least;
            if (appeal > most) {
                ripest = weakest;
                most = appeal;
            }
        }
        return ripest;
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
