package tablewright.play.api;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.rules.bots.Approach;
import tablewright.rules.bots.Bot;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.MoveQuestion;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.TargetQuestion;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Strike;

/** Answers for one member of a group that was told to attack. What the orders leave open, the bot decides. */
record Assailant(Fight fight, Combatant member, Strike strike, List<Combatant> targets) {

    @SuppressWarnings("unchecked") // Each branch answers with the type that its kind of question offers.
    <T extends Choice> T answer(Question<T> question) {
        Optional<? extends Choice> ordered = Optional.empty();
        if (question instanceof TargetQuestion whom) {
            ordered = targets.stream().filter(whom.options()::contains).findFirst();
        } else if (question instanceof MoveQuestion where) {
            // With no way to its target, the move was the bot's idea, and so is the square.
            ordered = Optional.of(where.toward(strike, targets.get(0))).filter(it -> it.square() != null);
        } else if (question instanceof TurnQuestion turn && !mustStandUp(turn)) {
            ordered = nextDeed(turn);
        }
        return ordered.isPresent() ? (T) ordered.get() : Bot.answer(question);
    }

    private boolean mustStandUp(TurnQuestion turn) {
        return member.has(Condition.PRONE) && Purpose.STAND_UP.among(turn.moves()) != null;
    }

    /** The way to its target if there is a map, the attack that was ordered, then the rest of a Multiattack. */
    private Optional<Deed> nextDeed(TurnQuestion turn) {
        var attacks = turn.options().stream()
                .filter(AttackDeed.class::isInstance)
                .map(AttackDeed.class::cast)
                .filter(it -> !Collections.disjoint(targets, Targets.of(member, it.strike(), fight)))
                .toList();
        boolean begun = !member.budget().attacks().made().isEmpty();
        var attack = attacks.stream()
                .filter(it -> it.strike().index() == strike.index())
                .findFirst()
                .or(() -> attacks.stream()
                        .filter(it -> begun)
                        .max(Comparator.comparingDouble(it -> it.strike().meanDamage())));
        if (attack.isPresent()) {
            return Optional.of(attack.get());
        }
        boolean inPosition = !turn.allowsAttack()
                && fight.geometry() instanceof SquareGrid
                && Targets.of(member, strike, fight).contains(targets.get(0));
        return begun || inPosition ? Optional.of(Deed.END_TURN) : Approach.toward(turn, strike, targets.get(0));
    }
}
