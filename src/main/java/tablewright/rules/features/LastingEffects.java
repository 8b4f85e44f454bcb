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
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.dice.Dice;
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
    private static final Set<Ending.Event> AT_A_TURN =
            EnumSet.range(Ending.Event.END_OF_THIS_TURN, Ending.Event.TARGETS_FIRST_TURN_OF_NEXT_ROUND);
    private static final int MAX_STACK = 20;

    private LastingEffects() {}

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
        var conditions = Lists.only(listed.conditions(), it -> !Modifiers.isImmune(target, it));
        var hitPoints = listed.hitPoints();
        int added = hitPoints == null ? 0 : Vitality.amount(hitPoints, "hit points", use);
        var ends = Lists.map(listed.ends(), it -> withItsDc(it, use));
        boolean asListed = hitPoints == null && conditions.equals(listed.conditions()) && ends.equals(listed.ends());
        var terms = asListed ? listed : listed.with(conditions, ends, hitPoints == null ? null : Dice.flat(added));
        var cast = castOf(terms, use);
        boolean alone = tie == Imposed.Tie.NONE && (cast == null || cast.rounds() == 0) && standsAlone(terms);
        var origin = new Imposed.Origin(
                use.feature.name(),
                alone ? "" : use.user.id(),
                use.potency(),
                repeatedSave(terms, use),
                Telling.isSecret(use.feature, use.user),
                cast);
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
        boolean fresh = use.fight.active().equals(target) && !terms.worsening().isEmpty();
        var effect = new Imposed(terms, origin, tie, Math.min(times, MAX_STACK), fresh, 0, 0);
        target.effects().add(effect, expiry(terms, cast, target, use));
        Aftermath.await(effect, target);
        if (use.feature.castsSpell() && tie == Imposed.Tie.NONE) {
            // A new casting brings new berries or stones, whatever was left of the last.
            terms.features()
                    .forEach(given -> target.effects()
                            .removeIf(it ->
                                    it instanceof Spent spent && spent.feature().equals(given.name())));
        }
        if (added > 0) {
            Wounds.raiseTo(target.health().hitPoints() + added, target, use.fight, use.table);
        }
        meetTheAttack(effect, target, use);
        Resized.follow(terms, target);
        if (Lists.any(terms.modifiers(), Modifier.Grows.class::isInstance)) {
            use.fight.geometry().refit(use.fight, target);
        }
        Empowered.follow(terms, target);
        if (conditions.contains(Condition.UNCONSCIOUS)) {
            target.effects().add(Condition.PRONE, Expiry.NEVER);
        }
        if (use.table.listening() && effect.audience() != Effect.Audience.NOBODY) {
            use.table.tell(kindFor(effect), Telling.EFFECT, "{}: {}.", target, effect.label());
        }
    }

    /** An Armor Class that is raised as a reaction counts against the attack in hand too. */
    private static void meetTheAttack(Imposed effect, Combatant bearer, Activation use) {
        var blow = use.feature.trigger() == Trigger.WOULD_BE_HIT
                ? use.about(bearer).blow()
                : null;
        if (blow == null
                || !blow.target().equals(bearer)
                || use.feature.anyOutcome(Acting.Deflect.class::isInstance)) {
            return;
        }
        for (var modifier : effect.modifiers()) {
            if (modifier instanceof Modifier.ArmorClass it) {
                blow.ward(it.bonus(), effect.reason(bearer));
            }
        }
    }

    private static Ending withItsDc(Ending ending, Activation use) {
        return ending instanceof Ending.ByAction it && it.dc() == 0 && (it.ability() != null || it.skill() != null)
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
        for (var ending : terms.ends()) {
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
    private static boolean isReplaced(Imposed old, Abiding.Effect terms, Imposed.Origin origin, Imposed.Tie tie) {
        boolean personal = tie != Imposed.Tie.NONE
                || !Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                || old.lists(Quality.LOOKS_AWAY);
        boolean castAgain = old.cast() != null
                && origin.cast() != null
                && !Objects.equals(old.cast(), origin.cast())
                && old.terms().name().equals(terms.name())
                && old.terms().ends().equals(terms.ends());
        return (castAgain || old.terms().equals(terms))
                && old.origin().feature().equals(origin.feature())
                && (!personal || old.source().equals(origin.source()));
    }

    /** Whether it needs nothing of its source, and so can stay after the fight. */
    private static boolean standsAlone(Abiding.Effect terms) {
        return !terms.onItsTurn()
                && Collections.disjoint(terms.conditions(), NAME_A_SOURCE)
                && Lists.none(
                        terms.modifiers(),
                        it -> it instanceof Modifier.Resize
                                || it instanceof Modifier.Score
                                || (it instanceof Modifier.Has has && has.quality() != Quality.NO_HEALING))
                && Lists.all(
                        terms.ends(),
                        it -> it instanceof Ending.ByAction
                                || (it instanceof Ending.Rounds rounds && Imposed.isLong(rounds))
                                || it.equals(new Ending.At(Ending.Event.TARGET_RESTS))
                                || it.equals(new Ending.At(Ending.Event.TARGET_IS_DAMAGED)));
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
        for (var ending : terms.ends()) {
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

    /** What it does to its bearer as a turn starts or ends. */
    static void act(Imposed effect, List<Outcome> outcomes, Combatant bearer, Table table) {
        if (!outcomes.isEmpty() && isOn(effect, bearer)) {
            table.tell(kindFor(effect), Telling.EFFECT, "{} is under: {}.", bearer, effect.label());
            effect.origin().act(outcomes, bearer, table);
        }
    }

    static void saveAgain(Imposed effect, boolean damaged, Combatant bearer, Table table) {
        var against = effect.origin().save();
        var repeat = against == null ? null : effect.repeatedSave(damaged);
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
        if (repeat.advantage()) {
            save.addAdvantage(effect.reason(bearer));
        }
        boolean saved = save.succeeds(fight, table);
        int passed = effect.passed() + (saved ? 1 : 0);
        int failed = effect.failed() + (saved || repeat.failure().isEmpty() ? 0 : 1);
        if (passed >= repeat.times()) {
            end(effect, bearer, table);
        } else if (failed >= repeat.times()) {
            bearer.effects().remove(effect);
            effect.origin().activation(source, table).run(repeat.failure(), List.of(bearer));
        } else if (repeat.times() > 1) {
            bearer.effects().replace(effect, effect.counting(passed, failed));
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

    static void endAllAt(Ending.Event event, Combatant bearer, Table table) {
        Lists.only(bearer.effects().ofType(Imposed.class), it -> it.endsAt(event))
                .forEach(it -> end(it, bearer, table));
    }

    /** Ends what this use of a feature ends. Returns true if the feature is a switch, and is now off. */
    static boolean switchOff(Feature feature, Combatant user, Table table) {
        if (feature.castsSpell()) {
            endAllAt(Ending.Event.TARGET_ATTACKS, user, table);
        }
        var cast = user.effects().isEmpty() ? null : Activation.castBehind(feature, user);
        boolean off = false;
        for (var bearer : user.fight().combatants()) {
            for (var effect : from(user, bearer)) {
                boolean own = effect.origin().feature().equals(feature.name());
                if ((own && effect.endsAt(Ending.Event.USED_AGAIN))
                        || (cast != null && isMoved(effect, cast, feature))) {
                    end(effect, bearer, table);
                    off |= bearer.equals(user);
                }
            }
        }
        return off;
    }

    /** Whether a feature that a spell gives puts this effect of that spell on somebody else. */
    private static boolean isMoved(Imposed effect, Cast cast, Feature feature) {
        return effect.isOf(cast)
                && Lists.any(
                        feature.outcomes(),
                        outcome -> outcome instanceof Abiding.Effect it
                                && it.ends().contains(new Ending.At(Ending.Event.USED_AGAIN))
                                && it.name().equals(effect.terms().name()));
    }

    static List<Imposed> from(Combatant source, Combatant bearer) {
        var all = bearer.effects().ofType(Imposed.class);
        return all.isEmpty() ? all : Lists.only(all, it -> it.source().equals(source.id()));
    }

    static void end(Effect effect, Combatant bearer, Table table) {
        if (isOn(effect, bearer)) {
            bearer.effects().remove(effect);
            table.tell(kindFor(effect), Telling.EFFECT, "{}: {} ends.", bearer, effect.label());
        }
    }

    /** Hooks run from a list that was made before an earlier one may have ended this effect. */
    private static boolean isOn(Effect effect, Combatant bearer) {
        return bearer.isAlive() && bearer.effects().contains(effect);
    }

    private static Line.Kind kindFor(Effect effect) {
        return effect.audience() == Effect.Audience.EVERYONE ? Line.Kind.OUTCOME : Line.Kind.PRIVATE;
    }
}
