package tablewright.rules.features;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Expiry;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Harm;
import java.util.List;
import tablewright.rules.content.feature.Outcome;
import java.util.function.Predicate;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** The saves and contests that features force. */
final class Saves {
    private static final String RULE = "5e.save";

    private Saves() {}

    static void force(Outcome.Save save, List<Combatant> all, Activation use) {
        var targets = all.stream().filter(it -> matters(save, it, use.user, use.feature)).toList();
        if (targets.isEmpty()) {
            return;
        }
        var results = targets.equals(List.of(use.user)) && save.damage().isEmpty() ? ownSave(save, use) : forced(save, targets, use);
        for (var result : results) {
            if (!save.damage().isEmpty()) {
                use.dealt(result.target(), result.taken());
            }
            // Whoever fails is under the effect until it ends and immune after that, so the immunity can start now.
            if (save.immuneAfter() || (save.immuneOnSuccess() && result.saved())) {
                result.target().effects().add(new Immune(use.user.id(), use.feature.name()), Expiry.NEVER);
            }
        }
        var outer = use.saveInHand;
        use.saveInHand = effect(save, use.user.sheet().difficulty(save.dc(), use.feature.castsSpell()).value(), use);
        use.branch(save.failure(), those(results, it -> !it.saved()));
        use.branch(save.badFailure(), those(results, it -> it.margin() <= -Outcome.Save.BAD_FAILURE));
        use.branch(save.success(), those(results, ForcedSave.Result::saved));
        use.saveInHand = outer;
    }

    /** False if the target is immune to this feature, or to everything that a failure would bring. */
    static boolean matters(Outcome.Save save, Combatant target, Combatant user, Feature feature) {
        if (Immune.is(target, user, feature)) {
            return false;
        }
        return !save.damage().isEmpty()
                || !save.success().isEmpty()
                || !save.failure().stream().allMatch(it -> LastingEffects.isShrugged(it, target))
                || save.failure().isEmpty();
    }

    private static List<ForcedSave.Result> forced(Outcome.Save save, List<Combatant> targets, Activation use) {
        var difficulty = use.user.sheet().difficulty(save.dc(), use.feature.castsSpell());
        var effect = effect(save, difficulty.value() + damageInHand(save, use), use);
        use.fight.reveal(use.user, use.table);
        use.table.tell(RULE, "{} forces a DC {} {} save.", use.user, effect.difficulty(), save.ability().label());
        return new ForcedSave(use.fight, use.user, targets, effect, Affected.filledBy(use.feature), use.touches).roll(use.table);
    }

    private static List<ForcedSave.Result> ownSave(Outcome.Save save, Activation use) {
        var roll = new SavingThrow(use.user, use.user, effect(save, save.dc() + damageInHand(save, use), use), true);
        roll.succeeds(use.fight, use.table);
        return List.of(new ForcedSave.Result(use.user, roll.margin(), new Harm(use.potency())));
    }

    private static int damageInHand(Outcome.Save save, Activation use) {
        var harm = use.about(use.user).harm();
        return save.plusDamage() && harm != null ? harm.total() : 0;
    }

    private static SaveEffect effect(Outcome.Save save, int difficulty, Activation use) {
        var threats = save.andNested().flatMap(it -> LastingEffects.conditionsOf(it).stream()).distinct().toList();
        return new SaveEffect(
                Telling.nameOf(use.feature, use.user),
                save.ability(),
                save.orAbility(),
                difficulty,
                save.damage(),
                save.halfOnSuccess(),
                threats,
                Affected.filledBy(use.feature) != null,
                use.potency());
    }

    private static List<Combatant> those(List<ForcedSave.Result> results, Predicate<ForcedSave.Result> test) {
        return results.stream().filter(test).map(ForcedSave.Result::target).toList();
    }

    static boolean losesContest(Ability ability, Combatant target, Activation use) {
        var contest = Contest.between(use.table, () -> check(use.user, ability, use.table), () -> check(target, ability, use.table));
        return contest.lead() >= 0;
    }

    static D20 check(Combatant roller, Ability ability, Table table) {
        return Check.of(roller, ability, ability.label() + " check", roller.sheet().check(ability))
                .roll(Telling.EFFECT, roller.fight(), table);
    }
}
