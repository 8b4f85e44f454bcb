package tablewright.rules.features;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Contest;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Edge;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.ForcedSave;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** The saves and contests that features force. */
final class Saves {
    private static final String RULE = "5e.save";

    private Saves() {}

    static void force(Rolled.Save save, List<Combatant> all, Activation use) {
        var targets = Lists.keeping(all, it -> matters(save, it, use.user, use.feature));
        if (targets.isEmpty()) {
            return;
        }
        boolean own = targets.size() == 1
                && targets.get(0).equals(use.user)
                && save.damage().isEmpty();
        int listed = own && save.dc() > 0 ? save.dc() : difficulty(save.dc(), use);
        sway(save.advantageIf(), Swayed.Sway.ADVANTAGE, targets, use);
        sway(save.disadvantageIf(), Swayed.Sway.DISADVANTAGE, targets, use);
        var effect = effect(save, listed + damageInHand(save, use), use);
        var results = own ? ownSave(effect, use) : forced(effect, targets, use);
        if (!save.advantageIf().isEmpty() || !save.disadvantageIf().isEmpty()) {
            targets.forEach(it -> it.effects().removeAll(Swayed.class));
        }
        for (int i = 0; i < results.size(); i++) {
            var result = results.get(i);
            if (!save.damage().isEmpty()) {
                use.dealt(result.target(), result.taken());
            }
            // Whoever fails is under the effect until it ends and immune after that, so the immunity can start now.
            if (save.immuneAfter() || (save.immuneOnSuccess() && result.saved())) {
                result.target().effects().add(new Immune(use.user.id(), use.feature.name()), Expiry.NEVER);
            }
        }
        var outer = use.saveInHand;
        use.saveInHand = effect;
        follow(save.failure(), results, it -> !it.saved(), use);
        follow(save.badFailure(), results, it -> it.margin() <= -Rolled.Save.BAD_FAILURE, use);
        follow(save.success(), results, ForcedSave.Result::saved, use);
        use.saveInHand = outer;
    }

    /** Under the rules in force, from the one listed or, for 0, the spell save DC. */
    static int difficulty(int listed, Activation use) {
        return use.user
                .sheet()
                .difficulty(
                        listed == 0 ? use.casting().dc() : listed,
                        listed == 0 || use.potency().isMagical())
                .value();
    }

    private static void sway(List<Requirement> when, Swayed.Sway sway, List<Combatant> targets, Activation use) {
        for (int i = 0; !when.isEmpty() && i < targets.size(); i++) {
            if (use.about(targets.get(i)).meets(when)) {
                targets.get(i).effects().add(new Swayed(sway, Telling.nameOf(use.feature, use.user)), Expiry.NEVER);
            }
        }
    }

    /** False if the target is immune to this feature, or to everything that a failure would bring. */
    static boolean matters(Rolled.Save save, Combatant target, Combatant user, Feature feature) {
        return !Immune.is(target, user, feature)
                && (save.failure().isEmpty()
                        || !save.damage().isEmpty()
                        || !save.success().isEmpty()
                        || Lists.any(save.failure(), it -> !Imposing.isShrugged(it, target)));
    }

    private static List<ForcedSave.Result> forced(SaveEffect effect, List<Combatant> targets, Activation use) {
        use.fight.reveal(use.user, use.table);
        use.table.tell(
                RULE,
                "{} forces a DC {} {} save.",
                use.user,
                effect.difficulty(),
                effect.save().label());
        return new ForcedSave(use.fight, use.user, targets, effect, Affected.filledBy(use.feature), use.touches)
                .roll(use.table);
    }

    private static List<ForcedSave.Result> ownSave(SaveEffect effect, Activation use) {
        var roll = new SavingThrow(use.user, use.user, effect, true);
        roll.succeeds(use.fight, use.table);
        return List.of(new ForcedSave.Result(use.user, roll.margin(), new Harm(use.potency())));
    }

    private static int damageInHand(Rolled.Save save, Activation use) {
        var harm = save.plusDamage() ? use.about(use.user).harm() : null;
        return harm == null ? 0 : harm.total();
    }

    private static SaveEffect effect(Rolled.Save save, int difficulty, Activation use) {
        var threats = Lists.concat(threats(save.failure()), threats(save.badFailure()));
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

    private static List<Condition> threats(List<Outcome> outcomes) {
        List<Condition> threats = List.of();
        for (int i = 0; i < outcomes.size(); i++) {
            var outcome = outcomes.get(i);
            threats = Lists.concat(threats, Lists.concat(Imposing.conditionsOf(outcome), threats(outcome.nested())));
        }
        return threats;
    }

    private static void follow(
            List<Outcome> branch, List<ForcedSave.Result> results, Predicate<ForcedSave.Result> test, Activation use) {
        if (!branch.isEmpty()) {
            var targets = new ArrayList<Combatant>(results.size());
            for (var result : results) {
                if (test.test(result)) {
                    targets.add(result.target());
                }
            }
            use.branch(branch, targets);
        }
    }

    static boolean losesContest(Rolled.Contest terms, Combatant target, Activation use) {
        var contest =
                Contest.between(use.table, () -> attempt(terms, target, use), () -> resist(terms, target, use.table));
        return contest.lead() >= (terms.bonus() == 0 && !terms.spellcasting() ? 0 : 1);
    }

    private static D20 attempt(Rolled.Contest terms, Combatant target, Activation use) {
        String name = Telling.nameOf(use.feature, use.user);
        boolean favored = !terms.advantageIf().isEmpty() && use.about(target).meets(terms.advantageIf());
        if (terms.bonus() == 0) {
            var own = Check.of(use.user, terms.spellcasting() ? use.casting().ability() : terms.ability());
            return (favored ? own.addAdvantage(name) : own).roll(Telling.EFFECT, use.fight, use.table);
        }
        // What helps or hinders the creature does nothing to what rolls in its place.
        return use.fight.roll(
                use.table,
                use.user,
                Telling.EFFECT,
                terms.ability().label() + " check",
                Figure.of(terms.bonus(), name),
                favored ? Edge.NONE.withAdvantage(name) : Edge.NONE);
    }

    private static D20 resist(Rolled.Contest terms, Combatant target, Table table) {
        return terms.skills().stream()
                .map(skill -> Check.of(target, skill))
                .max(Comparator.comparingInt(it -> it.bonus().value()))
                .orElseGet(() -> Check.of(target, terms.ability()))
                .roll(Telling.EFFECT, target.fight(), table);
    }

    static D20 check(Combatant roller, Ability ability, Table table) {
        return Check.of(
                        roller,
                        ability,
                        ability.label() + " check",
                        roller.sheet().check(ability))
                .roll(Telling.EFFECT, roller.fight(), table);
    }
}
