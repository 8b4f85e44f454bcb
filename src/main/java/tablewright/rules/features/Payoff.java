package tablewright.rules.features;

import java.util.function.Predicate;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.estimates.Outlook;
import tablewright.rules.fight.Combatant;

/** What one feature's {@link Promise} comes to for a creature as it is now, in hit points for the user's side. */
final class Payoff {
    private static final double FRIENDLY_FIRE = 1.5;

    /** For getting an ally back on its feet, besides the turns that it then takes. */
    private static final double A_LIFE = 10;

    private final Feature feature;
    private final int shots;
    private final Predicate<Imposed> isOfIt;

    Payoff(Feature feature) {
        this.feature = feature;
        this.shots = feature.affects() instanceof Affects.Shots it ? it.count() : 1;
        this.isOfIt = it -> it.origin().feature().equals(feature.name());
    }

    /** For its user, whoever the targets are. */
    double own(Promise promise, Combatant user, Outlook outlook) {
        return promise.atOnce(user) + (promise.later == 0 || bearsIt(user) ? 0 : promise.later * outlook.horizon());
    }

    double on(Combatant target, Promise promise, Combatant user, Outlook outlook) {
        boolean ally = target.side() == user.side();
        var mark = promise.mark;
        if (!target.isStanding()) {
            boolean rises = target.isAlive() ? promise.healing > 0 : promise.revives;
            return ally && rises ? A_LIFE + promise.healing / 2 + 2 * mark.threat() * outlook.horizon() : 0;
        }
        int hitPoints = target.health().hitPoints();
        double wounds = promise.damage == 0
                ? 0
                : mark.worthOf(
                        shots * promise.damage,
                        shots > 1 ? (1 + promise.chance) / 2 : promise.chance,
                        promise.dreaded && !isStung(target),
                        target);
        boolean takesHold = promise.lasting != 0
                && (promise.pool == 0 || hitPoints <= promise.pool)
                && target.canAct()
                && !bearsIt(target);
        double lasting = takesHold ? promise.lasting * outlook.horizon() : 0;
        if (!ally) {
            // An enemy that is about to fall is not worth binding.
            return wounds
                    - (lasting < 0
                            ? lasting
                                    * Math.min(1, 2.0 * hitPoints / mark.sheet().maxHitPoints())
                            : lasting);
        }
        return (lasting < 0 ? FRIENDLY_FIRE * lasting : lasting)
                - FRIENDLY_FIRE * wounds
                + (promise.healing == 0 ? 0 : mending(promise.healing, target, outlook))
                + (promise.temporary == 0 || target.health().temporary() > 0
                        ? 0
                        : promise.temporary / 2 * outlook.horizon());
    }

    /** A slot is better spent on ending the fight, until somebody is about to fall. */
    private double mending(double amount, Combatant ally, Outlook outlook) {
        if (isHale(ally)) {
            return 0;
        }
        int hitPoints = ally.health().hitPoints();
        int maximum = ally.sheet().maxHitPoints();
        double hurry = !feature.castsSpell() ? 1 : hitPoints * 4 > maximum ? 0.4 : 0.8;
        return Math.min(amount, maximum - hitPoints) * hurry * outlook.care();
    }

    static boolean isHale(Combatant ally) {
        return ally.health().hitPoints() * 2 > ally.sheet().maxHitPoints();
    }

    private static boolean isStung(Combatant target) {
        return target.effects().has(RecentDamage.class);
    }

    private boolean bearsIt(Combatant target) {
        return !target.effects().isEmpty() && target.effects().first(Imposed.class, isOfIt) != null;
    }
}
