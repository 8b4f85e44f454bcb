package tablewright.rules.bots;

import tablewright.rules.fight.Hooks;
import tablewright.rules.spellcasting.Spellcaster;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.features.Charging;
import tablewright.rules.features.Escapes;
import tablewright.rules.features.FeatureDeed;
import tablewright.rules.features.Kit;
import tablewright.rules.features.Worth;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.TurnQuestion;

/**
 * Whether a bot does better with one of its features than with its next attack. Whatever it picks spends an action,
 * a part of one or a limited use, so it cannot pick forever.
 */
final class FeatureChoice {
    /** What a feature does over several rounds is hard to guess, so one that does any good at all is tried once. */
    private static final double NOVELTY = 0.01;

    private static final Hooks[] NO_HOOKS = {};

    private FeatureChoice() {}

    /** Null if it should go on as a creature with no features would. */
    static @Nullable Deed best(TurnQuestion turn) {
        var actor = turn.actor();
        if (actor.has(Condition.RESTRAINED) && actor.budget().has(Cost.ACTION)) {
            var escapes = Escapes.own(actor);
            if (!escapes.isEmpty()) {
                return ifOffered(escapes.get(0).key(), turn);
            }
        }
        if (actor.creature().features().isEmpty()
                && !actor.creature().spellcasting().castsAnything()) {
            return null;
        }
        var kit = Kit.of(actor);
        var best = bestFeature(kit.chosen(), turn);
        if (best != null || !turn.allowsAttack()) {
            return best;
        }
        // With no map, a creature is taken to have room for a run-up only as the fight opens.
        boolean charges = kit.runUp() > 0
                && actor.square() == null
                && turn.fight().clock().round() == 1
                && actor.budget().feetSpent() == 0;
        var charge = charges ? ifOffered(Charging.KEY, turn) : null;
        return charge != null ? charge : bestAttack(kit, turn);
    }

    private static @Nullable Deed bestFeature(List<FeatureDeed> deeds, TurnQuestion turn) {
        var actor = turn.actor();
        Deed best = null;
        double most = 0;
        for (int i = 0; i < deeds.size(); i++) {
            var deed = deeds.get(i);
            boolean spendsSomething = deed.cost() == Cost.ACTION
                    || deed.cost() == Cost.BONUS_ACTION
                    || (deed.cost() == Cost.NOTHING && deed.feature().limit() != null);
            if (spendsSomething
                    && deed.isAffordable(actor)
                    && Worth.isConceivable(deed.feature(), actor)
                    && deed.isPossible(actor)) {
                double worth = Worth.of(deed.feature(), actor);
                double gain = Math.max(
                        worth - attacksForgone(deed, actor),
                        Worth.isUntried(deed.feature(), actor) ? NOVELTY * worth : 0);
                if (gain > most) {
                    best = deed;
                    most = gain;
                }
            }
        }
        for (var hook : actor.creature().spellcasting().castsAnything() ? actor.hooks() : NO_HOOKS) {
            for (var cost : List.of(Cost.ACTION, Cost.BONUS_ACTION)) {
                var pick = hook instanceof Spellcaster caster && actor.budget().has(cost) && isOffered(cost, turn)
                        ? caster.best(cost, actor).orElse(null)
                        : null;
                if (pick != null && pick.worth() - attacksForgone(cost, turn) > most) {
                    best = pick.deed();
                    most = pick.worth() - attacksForgone(cost, turn);
                }
            }
        }
        return best == null || (best.cost() == Cost.ACTION && turn.allowsAttack()) ? best : ifOffered(best.key(), turn);
    }

    /** Where a turn is declared, it offers only deeds of one cost. */
    private static boolean isOffered(Cost cost, TurnQuestion turn) {
        return !turn.fight().rules().turns().hasSeveralTurnsARound()
                || turn.options().stream().anyMatch(it -> it.cost() == cost);
    }

    /** A weapon that reaches nobody may not get there in time, and counts half. */
    private static double attacksForgone(Cost cost, TurnQuestion turn) {
        var attacks = turn.actor().budget().attacks();
        if (cost != Cost.ACTION || attacks.next().isEmpty()) {
            return 0;
        }
        boolean reaches = AttackDeed.isPossible(turn.actor(), attacks.strongest(), turn.fight());
        return Worth.CHANCE_TO_HIT * attacks.damageLeft() / (reaches ? 1 : 2);
    }

    private static double attacksForgone(FeatureDeed deed, Combatant actor) {
        if (deed.cost() != Cost.ACTION) {
            return 0;
        }
        var attacks = actor.budget().attacks();
        double kept = deed.isPartOfMultiattack(actor)
                ? attacks.after(deed.feature().name()).damageLeft()
                : 0;
        return Worth.CHANCE_TO_HIT * (attacks.damageLeft() - kept);
    }

    /** A web, a tendril or the claw of a pounce would never be picked for its damage. */
    private static @Nullable Deed bestAttack(Kit kit, TurnQuestion turn) {
        var actor = turn.actor();
        var attacks = actor.budget().attacks();
        boolean ranUp = kit.runUp() > 0
                && actor.budget().feetSpent() > 0
                && attacks.made().isEmpty();
        for (int i = 0; (ranUp || kit.hasHarmlessAttack()) && i < attacks.next().size(); i++) {
            var strike = attacks.next().get(i);
            double forgone = Worth.CHANCE_TO_HIT
                    * (attacks.damageLeft() - attacks.after(strike).damageLeft());
            boolean better = (ranUp && Charging.paysOff(strike, actor))
                    || (strike.damage().isEmpty() && Worth.ofRiders(strike, actor) > forgone / 2);
            if (better && AttackDeed.isPossible(actor, strike, turn.fight())) {
                return new AttackDeed(actor.sheet(), strike, Cost.ACTION);
            }
        }
        return null;
    }

    private static @Nullable Deed ifOffered(String key, TurnQuestion turn) {
        return turn.options().stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElse(null);
    }
}
