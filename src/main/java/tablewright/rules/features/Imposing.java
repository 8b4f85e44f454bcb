package tablewright.rules.features;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Lists;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Acting;
import tablewright.rules.content.feature.Ending;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Wounds;
import tablewright.rules.fight.effects.Afflicted;

/** Puts conditions and effects on creatures. */
final class Imposing {
    private static final Set<Condition> NAME_A_SOURCE = EnumSet.of(Condition.CHARMED, Condition.FRIGHTENED);
    private static final Set<Ending.Event> AT_A_TURN =
            EnumSet.range(Ending.Event.END_OF_THIS_TURN, Ending.Event.TARGETS_FIRST_TURN_OF_NEXT_ROUND);
    private static final int MAX_STACK = 20;

    private Imposing() {}

    static List<Condition> conditionsOf(Outcome outcome) {
        if (outcome instanceof Abiding.GiveCondition it) {
            return List.of(it.condition());
        }
        return outcome instanceof Abiding.Effect it ? it.conditions() : List.of();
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

    static void impose(Abiding.Effect listed, Imposed.Tie tie, Combatant target, Activation use) {
        if (tie == Imposed.Tie.NONE && isShrugged(listed, target)) {
            use.table.tell(Telling.EFFECT, "{} is unaffected.", target);
            return;
        }
        var terms = fitted(listed, target, use);
        var cast = castOf(terms, use);
        boolean alone = tie == Imposed.Tie.NONE && (cast == null || cast.rounds() == 0) && standsAlone(terms);
        var origin = new Origin(
                use.feature.name(),
                alone ? "" : use.user.id(),
                use.potency(),
                repeatedSave(terms, use),
                Telling.isSecret(use.feature, use.user),
                cast);
        int times = 1;
        var borne = target.effects().ofType(Imposed.class);
        for (int i = 0; i < borne.size(); i++) {
            var old = borne.get(i);
            if (isReplaced(old, terms, origin, tie)) {
                if (!old.terms().worsening().isEmpty()) {
                    return;
                }
                times += terms.stacks() ? old.times() : 0;
                target.effects().remove(old);
            }
        }
        boolean fresh = use.fight.active().equals(target) && !terms.worsening().isEmpty();
        var effect = new Imposed(terms, origin, tie, Math.min(times, MAX_STACK), fresh, 0, 0);
        target.effects().add(effect, expiry(terms, cast, target, use));
        takeHold(effect, target, use);
    }

    /** Without the conditions that the target is immune to, and with its hit points rolled and its DCs filled in. */
    private static Abiding.Effect fitted(Abiding.Effect listed, Combatant target, Activation use) {
        var hitPoints = listed.hitPoints();
        if (hitPoints == null && listed.conditions().isEmpty() && Lists.none(listed.ends(), Imposing::lacksItsDc)) {
            return listed;
        }
        var conditions = Lists.only(listed.conditions(), it -> !Modifiers.isImmune(target, it));
        var rolled = hitPoints == null ? null : Dice.flat(Vitality.amount(hitPoints, "hit points", use));
        var ends = Lists.map(listed.ends(), it -> withItsDc(it, use));
        return rolled == null && conditions.equals(listed.conditions()) && ends.equals(listed.ends())
                ? listed
                : listed.with(conditions, ends, rolled);
    }

    /** What comes with an effect as it begins. */
    private static void takeHold(Imposed effect, Combatant target, Activation use) {
        var terms = effect.terms();
        Aftermath.await(effect, target);
        if (!terms.features().isEmpty() && use.feature.castsSpell() && effect.tie() == Imposed.Tie.NONE) {
            // A new casting brings new berries or stones, whatever was left of the last.
            terms.features().forEach(given -> Spent.forget(target, given.name()));
        }
        var added = terms.hitPoints();
        if (added != null && added.bonus() > 0) {
            Wounds.raiseTo(target.health().hitPoints() + added.bonus(), target, use.fight, use.table);
        }
        meetTheAttack(effect, target, use);
        Resized.follow(terms, target);
        if (target.isReshaped() && Lists.any(terms.modifiers(), Modifier.Grows.class::isInstance)) {
            use.fight.geometry().refit(use.fight, target);
        }
        Empowered.follow(terms, target);
        if (use.table.listening() && effect.audience() != Effect.Audience.NOBODY) {
            use.table.tell(LastingEffects.kindFor(effect), Telling.EFFECT, "{}: {}.", target, effect.label());
        }
    }

    /** An Armor Class that is raised as a reaction counts against the attack in hand too. */
    private static void meetTheAttack(Imposed effect, Combatant bearer, Activation use) {
        var blow = use.feature.trigger() == Trigger.WOULD_BE_HIT
                ? use.about(bearer).blow()
                : null;
        if (blow == null || !blow.target().equals(bearer) || use.feature.anyOutcome(Acting.Deflect.class::isInstance)) {
            return;
        }
        for (var modifier : effect.modifiers()) {
            if (modifier instanceof Modifier.ArmorClass it) {
                blow.ward(it.bonus(), effect.reason(bearer));
            }
        }
    }

    private static boolean lacksItsDc(Ending ending) {
        return ending instanceof Ending.ByAction it && it.dc() == 0 && (it.ability() != null || it.skill() != null);
    }

    private static Ending withItsDc(Ending ending, Activation use) {
        return ending instanceof Ending.ByAction it && lacksItsDc(it)
                ? new Ending.ByAction(it.ability(), it.skill(), Saves.difficulty(0, use))
                : ending;
    }

    /** The casting that it ends with. A feature that takes concentration counts as one. */
    private static @Nullable Cast castOf(Abiding.Effect terms, Activation use) {
        var cast = use.cast;
        if (cast == null && terms.ends().contains(new Ending.Concentration())) {
            cast = Cast.of(use.feature, use.user, true);
            if (!cast.isKeptBy(use.user)) {
                Sustained.begin(cast, false, use.user, use.table);
            }
            return cast;
        }
        return cast != null && keepsItsOwnTime(terms, cast) ? cast.loose() : cast;
    }

    /** A spell's one round is only a rough name for the turn at which its effect says that it ends. */
    private static boolean keepsItsOwnTime(Abiding.Effect terms, Cast cast) {
        return Lists.any(
                terms.ends(),
                it -> it instanceof Ending.Rounds
                        || it instanceof Ending.RolledRounds
                        || (it instanceof Ending.At at
                                && (at.event() == Ending.Event.TARGET_RESTS
                                        || (cast.rounds() == 1 && AT_A_TURN.contains(at.event())))));
    }

    private static @Nullable SaveEffect repeatedSave(Abiding.Effect terms, Activation use) {
        for (int i = 0; i < terms.ends().size(); i++) {
            var ending = terms.ends().get(i);
            if (ending instanceof Ending.RepeatedSave save) {
                var ability = save.ability();
                return ability == null
                        ? use.saveInHand
                        : new SaveEffect(
                                Telling.nameOf(use.feature, use.user),
                                ability,
                                null,
                                Saves.difficulty(0, use),
                                List.of(),
                                false,
                                terms.conditions(),
                                false,
                                use.potency());
            }
        }
        return null;
    }

    /** The same effect does not apply twice, but a creature can fear two dragons. */
    private static boolean isReplaced(Imposed old, Abiding.Effect terms, Origin origin, Imposed.Tie tie) {
        if (!old.origin().feature().equals(origin.feature())) {
            return false;
        }
        boolean personal = tie != Imposed.Tie.NONE
                || !Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                || old.lists(Quality.LOOKS_AWAY);
        boolean castAgain = old.cast() != null
                && origin.cast() != null
                && !Objects.equals(old.cast(), origin.cast())
                && old.terms().name().equals(terms.name())
                && old.terms().ends().equals(terms.ends());
        return (castAgain || old.terms().equals(terms))
                && (!personal || old.source().equals(origin.source()));
    }

    /** Whether it needs nothing of its source, and so can stay after the fight. */
    private static boolean standsAlone(Abiding.Effect terms) {
        return !terms.onItsTurn()
                && Lists.all(terms.ends(), Imposing::needsNoSource)
                && travels(terms)
                && Lists.none(
                        terms.modifiers(), it -> it instanceof Modifier.Has has && has.quality() != Quality.NO_HEALING);
    }

    private static boolean needsNoSource(Ending ending) {
        return ending instanceof Ending.ByAction
                || (ending instanceof Ending.Rounds rounds && Imposed.isLong(rounds))
                || (ending instanceof Ending.At at
                        && (at.event() == Ending.Event.TARGET_RESTS || at.event() == Ending.Event.TARGET_IS_DAMAGED));
    }

    /** Whether a spell that leaves it can be carried from one fight to the next. */
    static boolean travels(Abiding.Effect terms) {
        return Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                && Lists.none(terms.modifiers(), it -> it instanceof Modifier.Resize || it instanceof Modifier.Score);
    }

    private static Expiry expiry(Abiding.Effect terms, @Nullable Cast cast, Combatant target, Activation use) {
        var whole = cast == null ? Expiry.NEVER : cast.expiry(use.fight);
        var expiry = whole;
        var active = use.fight.active();
        for (int i = 0; i < terms.ends().size(); i++) {
            var ending = terms.ends().get(i);
            if (ending instanceof Ending.Rounds rounds && expiry.equals(whole)) {
                expiry = Cast.expiry(rounds.count(), use.fight);
            } else if (ending instanceof Ending.RolledRounds rolled) {
                expiry = Cast.expiry(Math.max(1, Vitality.amount(rolled.count(), "rounds", use)), use.fight);
            } else if (ending instanceof Ending.At at) {
                expiry = switch (at.event()) {
                    case END_OF_THIS_TURN -> use.fight.rules().turns().endOfThisTurn(active);
                    case START_OF_ITS_NEXT_TURN -> Expiry.startOfNextTurn(use.user);
                    case END_OF_ITS_NEXT_TURN -> Expiry.endOfNextTurn(use.user);
                    case START_OF_TARGETS_NEXT_TURN -> Expiry.startOfNextTurn(target);
                    case END_OF_TARGETS_NEXT_TURN -> Expiry.endOfNextTurn(target);
                    case TARGETS_FIRST_TURN_OF_NEXT_ROUND ->
                        use.fight.rules().turns().nextRoundOf(target, use.fight);
                    default -> expiry;
                };
            }
        }
        return expiry;
    }
}
