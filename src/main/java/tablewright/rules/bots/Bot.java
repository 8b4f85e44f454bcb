package tablewright.rules.bots;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.features.Escapes;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.MoveQuestion;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TargetQuestion;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.effects.Dropped;

/** A sensible player. It answers from the question and the fight alone, so the same state gets the same answer. */
public final class Bot {
    private Bot() {}

    public static <T extends Choice> T answer(Question<T> question) {
        return answer(question, Style.FOCUS_FIRE);
    }

    @SuppressWarnings("unchecked") // Each branch answers with the type that its kind of question offers.
    public static <T extends Choice> T answer(Question<T> question, Style style) {
        if (question instanceof TargetQuestion whom) {
            return (T) style.target(whom.strike(), whom.options());
        } else if (question instanceof MoveQuestion where) {
            return (T) Rescue.destination(where);
        }
        return question instanceof TurnQuestion turn ? (T) nextDeed(turn, style) : question.favored();
    }

    /** Listing a turn's options is slow, so each step holds the deed that it wants or knows where to look. */
    private static Deed nextDeed(TurnQuestion turn, Style style) {
        var actor = turn.actor();
        if (isSpent(actor)) {
            return Deed.END_TURN;
        }
        var book = Playbook.of(actor);
        var deed = actor.effects().isEmpty() ? null : recovery(turn);
        if (deed == null) {
            deed = advice(turn, true);
        }
        if (deed == null && actor.isOnAMap()) {
            deed = Rescue.move(turn, book);
        }
        if (deed == null && (book.spells != null || !book.specials(actor).isEmpty())) {
            deed = SpecialChoice.best(turn, book, style);
        }
        if (deed == null && actor.budget().has(Cost.ACTION)) {
            deed = Rescue.care(turn, style);
        }
        if (deed == null && actor.isOnAMap()) {
            deed = Approach.next(turn, book);
        }
        if (deed == null) {
            deed = AttackChoice.best(turn, book, style);
        }
        if (deed == null) {
            deed = advice(turn, false);
        }
        return deed == null ? Deed.END_TURN : deed;
    }

    /** Half of all decisions are those of a simple creature that has made its attacks. */
    private static boolean isSpent(Combatant actor) {
        return !actor.budget().hasActionLeft()
                && !actor.isOnAMap()
                && actor.effects().isEmpty()
                && !actor.heeds(HookPoint.TACTICS)
                && Playbook.of(actor).onlyAttacks;
    }

    /** Getting up, picking up its weapon, or tearing free. */
    private static @Nullable Deed recovery(TurnQuestion turn) {
        var actor = turn.actor();
        var deed = actor.has(Condition.PRONE) ? turn.standUp() : null;
        if (deed == null && actor.effects().has(Dropped.class)) {
            deed = Purpose.REARM.among(turn.options());
        }
        if (deed == null
                && actor.has(Condition.RESTRAINED)
                && actor.budget().has(Cost.ACTION)
                && turn.allows(Cost.ACTION)) {
            var escapes = Escapes.own(actor);
            return escapes.isEmpty() ? null : escapes.get(0);
        }
        return deed;
    }

    private static @Nullable Deed advice(TurnQuestion turn, boolean opening) {
        for (var hook : turn.actor().hooksAt(HookPoint.TACTICS)) {
            var deed = advice((Tactics) hook, turn, opening);
            if (deed != null) {
                return deed;
            }
        }
        return null;
    }

    private static @Nullable Deed advice(Tactics tactics, TurnQuestion turn, boolean opening) {
        String key = opening ? tactics.opening(turn) : tactics.closing(turn);
        if (key == null) {
            return null;
        }
        var advised = tactics.advised(turn);
        for (int i = 0; i < advised.size(); i++) {
            var deed = advised.get(i);
            if (deed.key().equals(key) && deed.isAffordable(turn.actor()) && turn.allows(deed.cost())) {
                return deed;
            }
        }
        return null;
    }
}
