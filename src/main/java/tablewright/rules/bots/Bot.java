package tablewright.rules.bots;

import java.util.Collections;

import tablewright.rules.fight.deeds.Tactics;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.AttackAdvice;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Interactions;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.TargetQuestion;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.effects.Dropped;
import tablewright.rules.sheet.Strike;

/** A simple player: it gets up, picks up its weapon, closes in, and attacks the weakest enemy as hard as it can. */
public final class Bot {
    /** Begins the key of a deed that loads a weapon. */
    public static final String LOAD = "load-";

    /** Begins the key of an attack with other ammunition than the usual. */
    public static final String SHOOT = "shoot-";

    /** What it does when it has no plain attack to make, the most urgent first. */
    private static final List<String> LAST_RESORTS = List.of("escape-", SHOOT, LOAD);

    private Bot() {}

    public static <T extends Choice> T answer(Question<T> question) {
        return answer(question, Style.FOCUS_FIRE);
    }

    @SuppressWarnings("unchecked") // Each branch answers with the type that its kind of question offers.
    public static <T extends Choice> T answer(Question<T> question, Style style) {
        if (question instanceof TargetQuestion target) {
            return (T) (style == Style.SPREAD ? Collections.max(target.options(), Comparator.comparingInt(it -> it.health().hitPoints())) : weakest(target.options()));
        }
        if (question instanceof TurnQuestion turn) {
            var deed = nextDeed(turn);
            var last = deed == Deed.END_TURN ? Tactics.advice(turn, Tactics::closing) : null;
            return (T) (last == null ? deed : last);
        }
        return question.favored();
    }

    private static Deed nextDeed(TurnQuestion turn) {
        var actor = turn.actor();
        var recovery = actor.effects().isEmpty() ? null : recovery(turn);
        if (recovery != null) {
            return recovery;
        }
        var opening = Tactics.advice(turn, Tactics::opening);
        if (opening != null) {
            return opening;
        }
        var special = FeatureChoice.best(turn);
        if (special != null) {
            return special;
        }
        var approach = Approach.next(turn);
        if (approach.isPresent()) {
            return approach.get();
        }
        if (turn.allowsAttack()) {
            var strike = actor.budget().attacks().strongest();
            if (AttackDeed.isPossible(actor, strike, turn.fight())) {
                return bestUseOf(strike, actor, turn.fight());
            }
            return recover(turn);
        }
        return Actions.offHandAttacks(actor, turn.fight()).isEmpty() ? Deed.END_TURN : recover(turn);
    }

    private static Deed bestUseOf(Strike strike, Combatant actor, Fight fight) {
        for (var hook : actor.hooks()) {
            var better = hook instanceof AttackAdvice advice
                    ? advice.betterThan(strike, actor, weakest(Targets.of(actor, strike, fight)), fight)
                    : null;
            if (better != null) {
                return better;
            }
        }
        return new AttackDeed(actor.sheet(), strike, Cost.ACTION);
    }

    /** Getting up, or picking up its weapon. */
    private static @Nullable Deed recovery(TurnQuestion turn) {
        var actor = turn.actor();
        if (actor.effects().has(Dropped.class)) {
            return firstRecovery(turn.options());
        }
        return actor.has(Condition.PRONE) ? firstRecovery(turn.moves()) : null;
    }

    private static @Nullable Deed firstRecovery(List<Deed> deeds) {
        return deeds.stream().filter(Bot::recovers).findFirst().orElse(null);
    }

    static boolean recovers(Deed deed) {
        return deed.key().equals(Moves.STAND_UP) || deed.key().startsWith(Interactions.PICK_UP);
    }

    /** The slow way, through the whole list: needed only when the usual attack is not simply there. */
    private static Deed recover(TurnQuestion turn) {
        var options = turn.options();
        return options.stream()
                .filter(Bot::recovers)
                .findFirst()
                .or(() -> options.stream()
                        .filter(AttackDeed.class::isInstance)
                        .max(Comparator.comparingDouble(
                                deed -> ((AttackDeed) deed).strike().meanDamage())))
                .or(() -> LAST_RESORTS.stream()
                        .flatMap(start ->
                                options.stream().filter(deed -> deed.key().startsWith(start)))
                        .findFirst())
                .orElse(Deed.END_TURN);
    }

    /** Leaves the fallen alone while anyone stands. */
    private static Combatant weakest(List<Combatant> targets) {
        var weakest = targets.get(0);
        int fewest = Integer.MAX_VALUE;
        for (int i = 0; i < targets.size(); i++) {
            int hitPoints = targets.get(i).health().hitPoints();
            if (hitPoints > 0 && hitPoints < fewest) {
                weakest = targets.get(i);
                fewest = hitPoints;
            }
        }
        return weakest;
    }
}
