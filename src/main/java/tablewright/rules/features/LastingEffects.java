package tablewright.rules.features;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.effects.Afflicted;

/** Puts conditions and effects on creatures, keeps them going, and ends them. */
final class LastingEffects {
    private static final Set<Condition> NAME_A_SOURCE = EnumSet.of(Condition.CHARMED, Condition.FRIGHTENED);
    private static final int MAX_STACK = 20;

    private LastingEffects() {}

    static List<Condition> conditionsOf(Outcome outcome) {
        if (outcome instanceof Outcome.GiveCondition it) {
            return List.of(it.condition());
        }
        return outcome instanceof Outcome.Effect it ? it.conditions() : List.of();
    }

    /** An effect hangs on its first condition: whoever is immune to that one is spared all that goes with it. */
    static boolean isShrugged(Outcome outcome, Combatant target) {
        var conditions = conditionsOf(outcome);
        return !conditions.isEmpty() && Modifiers.isImmune(target, conditions.get(0));
    }

    static void give(Condition condition, Combatant target, Activation use) {
        if (Modifiers.isImmune(target, condition)) {
            use.table.tell(Telling.EFFECT, "{} is unaffected.", target);
        } else if (condition == Condition.EXHAUSTION) {
            Exhaustion.gain(1, target, use.fight, use.table);
        } else if (condition != Condition.PRONE || !target.has(condition)) {
            target.effects()
                    .add(
                            new Afflicted(condition, NAME_A_SOURCE.contains(condition) ? use.user.id() : ""),
                            Expiry.NEVER);
            use.table.tell("5e.condition", "{} is {}.", target, condition.key());
        }
    }

    static void impose(Outcome.Effect listed, Imposed.Tie tie, Combatant target, Activation use) {
        if (tie == Imposed.Tie.NONE && isShrugged(listed, target)) {
            use.table.tell(Telling.EFFECT, "{} is unaffected.", target);
            return;
        }
        var conditions = listed.conditions().stream()
                .filter(it -> !Modifiers.isImmune(target, it))
                .toList();
        var terms = new Outcome.Effect(
                listed.name(),
                conditions,
                listed.modifiers(),
                listed.ongoing(),
                listed.onItsTurn(),
                listed.ends(),
                listed.stacks());
        boolean savesAgain = terms.ends().stream().anyMatch(Ending.RepeatedSave.class::isInstance);
        var origin = new Imposed.Origin(
                use.feature.name(),
                tie == Imposed.Tie.NONE && standsAlone(terms) ? "" : use.user.id(),
                use.potency(),
                savesAgain ? use.saveInHand : null,
                Telling.isSecret(use.feature, use.user));
        int times = 1;
        for (var old : target.effects().ofType(Imposed.class)) {
            if (isReplaced(old, terms, origin, tie)) {
                if (old.ending(Ending.RepeatedSave.class)
                        .anyMatch(it -> !it.failure().isEmpty())) {
                    return;
                }
                times += terms.stacks() ? old.times() : 0;
                target.effects().remove(old);
            }
        }
        boolean fresh = use.fight.active().equals(target) && !terms.nested().isEmpty();
        var effect = new Imposed(terms, origin, tie, Math.min(times, MAX_STACK), fresh);
        target.effects().add(effect, expiry(terms, target, use));
        Resized.follow(terms, target);
        Empowered.follow(terms, target);
        if (conditions.contains(Condition.UNCONSCIOUS)) {
            target.effects().add(Condition.PRONE, Expiry.NEVER);
        }
        if (use.table.listening()) {
            use.table.tell(kindFor(effect), Telling.EFFECT, "{}: {}.", target, effect.label());
        }
    }

    /** The same effect does not apply twice, but a creature can fear two dragons. */
    private static boolean isReplaced(Imposed old, Outcome.Effect terms, Imposed.Origin origin, Imposed.Tie tie) {
        boolean personal = tie != Imposed.Tie.NONE
                || !Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                || old.lists(Quality.LOOKS_AWAY);
        return old.terms().equals(terms)
                && old.origin().feature().equals(origin.feature())
                && (!personal || old.source().equals(origin.source()));
    }

    /** Whether it needs nothing of its source, and so can stay after the fight. */
    private static boolean standsAlone(Outcome.Effect terms) {
        return !terms.onItsTurn()
                && Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                && terms.modifiers().stream()
                        .noneMatch(it -> it instanceof Modifier.Resize
                                || it instanceof Modifier.Score
                                || (it instanceof Modifier.Has has && has.quality() != Quality.NO_HEALING))
                && terms.ends().stream()
                        .allMatch(it -> it instanceof Ending.ByAction
                                || (it instanceof Ending.Rounds rounds && Imposed.isLong(rounds))
                                || it.equals(new Ending.At(Ending.Event.TARGET_IS_DAMAGED)));
    }

    private static Expiry expiry(Outcome.Effect terms, Combatant target, Activation use) {
        var expiry = Expiry.NEVER;
        var active = use.fight.active();
        for (var ending : terms.ends()) {
            if (ending instanceof Ending.Rounds rounds && expiry.equals(Expiry.NEVER) && !Imposed.isLong(rounds)) {
                expiry = Expiry.afterRounds(rounds.count(), active);
            } else if (ending instanceof Ending.At at) {
                expiry = switch (at.event()) {
                    case END_OF_THIS_TURN -> use.fight.rules().turns().endOfThisTurn(active);
                    case START_OF_ITS_NEXT_TURN -> Expiry.startOfNextTurn(use.user);
                    case END_OF_ITS_NEXT_TURN -> Expiry.endOfNextTurn(use.user);
                    case START_OF_TARGETS_NEXT_TURN -> Expiry.startOfNextTurn(target);
                    case END_OF_TARGETS_NEXT_TURN -> Expiry.endOfNextTurn(target);
                    default -> expiry;
                };
            }
        }
        return expiry;
    }

    /** Deals its damage for this turn. */
    static void tick(Imposed effect, Combatant bearer, Table table) {
        if (effect.terms().ongoing().isEmpty() || !isOn(effect, bearer)) {
            return;
        }
        var source = bearer.fight().find(effect.source()).orElse(bearer);
        table.tell(kindFor(effect), Telling.EFFECT, "{} suffers from {}.", bearer, effect.label());
        var harm = Vitality.roll(
                effect.terms().ongoing(),
                effect.times(),
                effect.origin().potency(),
                source.isAlive() ? source : bearer,
                table);
        Wounds.inflict(harm, bearer, bearer.fight(), table);
    }

    static void saveAgain(Imposed effect, boolean damaged, Combatant bearer, Table table) {
        var against = effect.origin().save();
        var repeat = effect.ending(Ending.RepeatedSave.class)
                .filter(it -> it.whenDamaged() == damaged)
                .findFirst()
                .orElse(null);
        if (against == null || repeat == null || !isOn(effect, bearer)) {
            return;
        }
        var fight = bearer.fight();
        var source = fight.find(effect.source()).orElse(bearer);
        table.tell(kindFor(effect), Telling.EFFECT, "{} tries to shake off: {}.", bearer, effect.label());
        var save = new SavingThrow(bearer, source, against, true);
        if (repeat.disadvantage() && source.isAlive() && Conditions.perceives(bearer, source)) {
            save.addDisadvantage("its source is in sight");
        }
        if (save.succeeds(fight, table)) {
            end(effect, bearer, table);
        } else if (!repeat.failure().isEmpty()) {
            bearer.effects().remove(effect);
            var origin = effect.origin();
            var use = new Activation(origin.asFeature(), Moment.of(source), table);
            use.saveInHand = against;
            use.run(repeat.failure(), List.of(bearer));
        }
    }

    static void cure(List<Condition> conditions, Combatant target, Table table) {
        for (var effect : target.effects().ofType(Effect.class)) {
            if ((effect instanceof Afflicted || effect instanceof Imposed)
                    && !Collections.disjoint(effect.imposes(), conditions)) {
                end(effect, target, table);
            }
        }
    }

    /** Ends what this use of a feature ends. Returns true if the feature is a switch, and is now off. */
    static boolean switchOff(Feature feature, Combatant user, Table table) {
        if (feature.castsSpell()) {
            user.effects().ofType(Imposed.class).stream()
                    .filter(it -> it.endsAt(Ending.Event.TARGET_ATTACKS))
                    .forEach(it -> end(it, user, table));
        }
        boolean off = false;
        for (var bearer : user.fight().combatants()) {
            for (var effect : from(user, bearer)) {
                if (effect.origin().feature().equals(feature.name()) && effect.endsAt(Ending.Event.USED_AGAIN)) {
                    end(effect, bearer, table);
                    off |= bearer.equals(user);
                }
            }
        }
        return off;
    }

    static List<Imposed> from(Combatant source, Combatant bearer) {
        var all = bearer.effects().ofType(Imposed.class);
        return all.isEmpty()
                ? all
                : all.stream().filter(it -> it.source().equals(source.id())).toList();
    }

    static void end(Effect effect, Combatant bearer, Table table) {
        if (isOn(effect, bearer)) {
            bearer.effects().remove(effect);
            table.tell(kindFor(effect), Telling.EFFECT, "{}: {} ends.", bearer, effect.label());
        }
    }

    /** Hooks run from a list that was made before an earlier one may have ended this effect. */
    private static boolean isOn(Effect effect, Combatant bearer) {
        return bearer.isAlive() && bearer.effects().any(effect::equals);
    }

    private static Line.Kind kindFor(Effect effect) {
        return effect.audience() == Effect.Audience.EVERYONE ? Line.Kind.OUTCOME : Line.Kind.PRIVATE;
    }
}
