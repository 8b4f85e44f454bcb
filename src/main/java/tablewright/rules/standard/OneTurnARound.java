package tablewright.rules.standard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.bots.Bot;
import tablewright.rules.fight.Clock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.TurnStructure;
import tablewright.rules.fight.deeds.Actions;
import tablewright.rules.fight.deeds.AttackDeed;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Extras;
import tablewright.rules.fight.deeds.Interactions;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.TurnQuestion;

/** Each combatant has one turn a round, and spends its action, bonus action and speed in any order. */
final class OneTurnARound implements TurnStructure {
    /** A player often has a bonus action in mind, and a DM with six goblins does not. */
    private static final StandingChoice ENDING = new StandingChoice(
            "after-attacks",
            "After the last attack",
            List.of(
                    new StandingChoice.Setting(StandingChoice.ASK, "Ask what next"),
                    new StandingChoice.Setting(Deed.END_TURN.key(), "End the turn")),
            StandingChoice.ASK,
            Deed.END_TURN.key());

    private static final Deed DASH = Deed.action("dash", "Dash", "move your speed again", (actor, fight, table) -> {
        actor.budget().addMove();
        table.tell(Line.Kind.DEED, "5e.dash", "{} dashes.", actor);
    });

    @Override
    public void startRound(Fight fight, Table table) {
        fight.clock().startCycle(1, 0);
    }

    @Override
    public void step(Fight fight, Table table) {
        var actor = fight.active();
        var clock = fight.clock();
        if (clock.stage() == Clock.Stage.BEFORE_TURN) {
            actor.budget().refresh();
            fight.turnStarts(actor, table);
            clock.enter(Clock.Stage.IN_TURN);
            if (!actor.canAct()) {
                passOn(fight, table);
            }
            return;
        }
        var deed = actor.canAct() && clock.stage() == Clock.Stage.IN_TURN
                ? table.choose(actor, new WholeTurn(actor))
                : Deed.END_TURN;
        if (deed == Deed.END_TURN) {
            passOn(fight, table);
        } else {
            clock.markEventful();
            deed.perform(actor, fight, table);
        }
    }

    private static void passOn(Fight fight, Table table) {
        fight.turnEnds(fight.active(), table);
        int next = fight.clock().place() + 1;
        while (next < fight.order().size() && fight.letsGoBy(fight.order().at(next)) && !fight.isOver()) {
            next++;
        }
        if (next < fight.order().size()) {
            fight.clock().goTo(next);
        } else {
            fight.nextRound(table);
        }
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(ENDING);
    }

    private record WholeTurn(Combatant actor) implements TurnQuestion {
        @Override
        public Fight fight() {
            return actor.fight();
        }

        @Override
        public String kind() {
            var budget = actor.budget();
            boolean attacksSpent = !budget.attacks().made().isEmpty()
                    && !budget.hasAttack()
                    && Actions.bonusActions(actor, fight()).stream().noneMatch(AttackDeed.class::isInstance)
                    && Extras.open(actor, fight(), Cost.ACTION).isEmpty()
                    // A bonus action holds the turn open only if it is worth taking, or every goblin would cost a tap.
                    && (Extras.open(actor, fight(), Cost.BONUS_ACTION).isEmpty() || Bot.answer(this) == Deed.END_TURN);
            return attacksSpent ? ENDING.kind() : TurnQuestion.super.kind();
        }

        @Override
        public String prompt() {
            return "What next?" + remark();
        }

        @Override
        public boolean allowsAttack() {
            return actor.budget().hasAttack();
        }

        @Override
        public @Nullable Deed dash() {
            return actor.budget().has(Cost.ACTION) ? DASH : null;
        }

        @Override
        public List<Deed> moves() {
            return Moves.open(actor, fight(), actor.doubledSpeed(), actor.feetLeft());
        }

        @Override
        public List<Deed> options() {
            var deeds = new ArrayList<>(Actions.attacks(actor, fight()));
            deeds.addAll(moves());
            deeds.addAll(Actions.others(actor, fight()));
            if (actor.budget().has(Cost.ACTION)) {
                deeds.add(DASH);
                for (var ploy : Ploy.values()) {
                    if (ploy.isPossible(actor, fight())) {
                        deeds.add(Deed.action(ploy.key(), ploy.label(), ploy.hint(), ploy));
                    }
                }
            }
            deeds.addAll(Extras.onItsTurn(actor, fight()));
            deeds.addAll(Actions.bonusActions(actor, fight()));
            deeds.addAll(Interactions.free(actor, fight()));
            deeds.add(Deed.END_TURN);
            return deeds;
        }
    }
}
