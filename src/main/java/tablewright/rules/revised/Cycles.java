package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.choices.Ruling;
import tablewright.rules.fight.Clock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.StandingChoice;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.TurnStructure;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpellDeed;

/**
 * "The Order of Combat": a round opens with declarations from the lowest initiative to the highest. The order then
 * repeats, and each combatant declares again after its turn, until a cycle passes in which nobody does anything.
 */
record Cycles(boolean rollsEachRound) implements TurnStructure {
    private static final int DECLARATIONS = 0;

    static final Ruling INITIATIVE = new Ruling(
            "revised.initiative-rolls",
            "Declaring and initiative",
            "Initiative is rolled once, and each round opens with declarations in its order.",
            "From round 2, everyone declares in the old order and initiative is then rolled again.");

    /** This round's first turn does not count, if it is still to come. */
    static Expiry firstTurnOfNextRound(Combatant whose, Fight fight) {
        var clock = fight.clock();
        boolean toCome = clock.cycle() == DECLARATIONS
                || (clock.cycle() == 1 && fight.order().all().indexOf(whose) > clock.place());
        return Expiry.startOfNextTurn(whose).later(toCome ? 1 : 0);
    }

    @Override
    public void startRound(Fight fight, Table table) {
        for (int i = 0; i < fight.order().size(); i++) {
            fight.order().at(i).budget().refresh();
        }
        fight.clock().startCycle(DECLARATIONS, fight.order().size() - 1);
    }

    @Override
    public void step(Fight fight, Table table) {
        var clock = fight.clock();
        if (clock.stage() == Clock.Stage.CUT_SHORT) {
            withdraw(fight.active());
            passOn(fight, table);
        } else if (clock.cycle() == DECLARATIONS) {
            declare(new Declaration(fight, fight.active(), 1, Intent.NOTHING), fight, table);
            passOn(fight, table);
        } else if (clock.stage() == Clock.Stage.AFTER_TURN) {
            declareAgain(fight.active(), fight, table);
            passOn(fight, table);
        } else if (clock.stage() == Clock.Stage.BEFORE_TURN) {
            openTurn(fight.active(), fight, table);
        } else {
            takeTurn(fight.active(), fight, table);
        }
    }

    private static void declare(Declaration declaration, Fight fight, Table table) {
        var actor = declaration.actor();
        if (!actor.canAct() || isCommitted(actor)) {
            return;
        }

        boolean spent =
                !actor.budget().has(Cost.BONUS_ACTION) && declaration.options().size() == 1;
        var intent = spent ? Intent.NOTHING : table.choose(actor, declaration);
        if (intent != Intent.NOTHING) {
            fight.apply(actor, new Declared(intent), Expiry.END_OF_ROUND);
        }
        if (table.listening() && (intent != Intent.NOTHING || declaration.forCycle() == 1)) {
            table.tell("revised.turn.declare", "{} declares {}.", actor, intent.spoken());
        }
    }

    /** Dropping a declaration loses that turn only, so changing to another kind of turn keeps the round going. */
    private static void declareAgain(Combatant actor, Fight fight, Table table) {
        var last = declared(actor);
        withdraw(actor);
        declare(new Declaration(fight, actor, fight.clock().cycle() + 1, last), fight, table);
        var next = declared(actor);
        if (next != Intent.NOTHING && next != last) {
            fight.clock().markEventful();
        }
    }

    /** Whatever waits for "your next turn" waits for the first turn of the next round. */
    private void openTurn(Combatant actor, Fight fight, Table table) {
        var clock = fight.clock();
        if (clock.cycle() == 1) {
            fight.turnStarts(actor, table);
        }
        var intent = declared(actor);
        var casting = actor.effects().first(Casting.class);
        if (casting != null && actor.canAct()) {
            casting.goOn(actor, fight, table);
            clock.markEventful();
            clock.enter(Clock.Stage.AFTER_TURN);
        } else if (intent == Intent.NOTHING || !actor.canAct()) {
            withdraw(actor);
            passOn(fight, table);
        } else if (intent == Intent.DELAY) {
            table.tell(Line.Kind.DEED, "revised.turn.delay", "{} delays.", actor);
            clock.markEventful();
            clock.enter(Clock.Stage.AFTER_TURN);
        } else {
            if (intent == Intent.MOVE) {
                ExtraMove.setAside(actor, fight);
            }
            clock.enter(Clock.Stage.IN_TURN);
        }
    }

    private static void takeTurn(Combatant actor, Fight fight, Table table) {
        var clock = fight.clock();
        var deed =
                actor.canAct() ? table.choose(actor, new DeclaredTurn(fight, actor, declared(actor))) : Deed.END_TURN;
        if (deed == Deed.END_TURN) {
            clock.enter(Clock.Stage.AFTER_TURN);
            return;
        }
        if (deed instanceof SpellDeed spell) {
            Casting.begin(spell, actor, fight, table);
        } else {
            deed.perform(actor, fight, table);
        }
        // What goes free with a turn is not the turn, and several movements can share one.
        switch (deed.cost()) {
            case ACTION, BONUS_ACTION -> {
                clock.markEventful();
                clock.enter(Clock.Stage.AFTER_TURN);
            }
            case MOVEMENT -> clock.markEventful();
            case INTERACTION, REACTION, NOTHING -> {}
        }
    }

    /** Declarations start again from the lowest, so that nobody is passed over. Those already made stand. */
    @Override
    public void orderChanged(Fight fight, Combatant wasActive) {
        if (fight.clock().cycle() == DECLARATIONS) {
            fight.clock().goTo(fight.order().size() - 1);
        } else {
            TurnStructure.super.orderChanged(fight, wasActive);
        }
    }

    /** Without a declaration it would sit out the round. */
    @Override
    public void joined(Combatant newcomer, Fight fight, Table table) {
        var clock = fight.clock();
        if (clock.cycle() != DECLARATIONS) {
            boolean stillToCome = fight.order().all().indexOf(newcomer) >= clock.place();
            int cycle = stillToCome ? clock.cycle() : clock.cycle() + 1;
            declare(new Declaration(fight, newcomer, cycle, Intent.NOTHING), fight, table);
            clock.markEventful();
        }
    }

    private void passOn(Fight fight, Table table) {
        var clock = fight.clock();
        if (clock.cycle() == DECLARATIONS) {
            int next = clock.place() - 1;
            while (next >= 0 && !fight.order().at(next).canAct()) {
                next--;
            }
            if (next >= 0) {
                clock.goTo(next);
            } else {
                if (rollsEachRound && clock.round() > 1) {
                    fight.rollInitiativeAgain(table);
                }
                clock.startCycle(1, 0);
            }
            return;
        }
        if (clock.cycle() == 1) {
            fight.turnEnds(fight.active(), table);
        }
        int next = clock.place() + 1;
        while (next < fight.order().size() && sitsOut(fight.order().at(next), fight)) {
            next++;
        }
        if (next < fight.order().size()) {
            clock.goTo(next);
        } else if (clock.isEventful()) {
            clock.startCycle(clock.cycle() + 1, 0);
        } else {
            fight.nextRound(table);
        }
    }

    /** Its turn in the first cycle is also the one that its effects wait for. */
    private static boolean sitsOut(Combatant combatant, Fight fight) {
        return (fight.clock().cycle() > 1 || fight.letsGoBy(combatant)) && !isCommitted(combatant);
    }

    /** Whether its next turn is spoken for. */
    private static boolean isCommitted(Combatant actor) {
        return actor.effects().any(it -> it instanceof Declared || it instanceof Casting);
    }

    private static Intent declared(Combatant actor) {
        var declared = actor.effects().first(Declared.class);
        return declared == null ? Intent.NOTHING : declared.intent();
    }

    private static void withdraw(Combatant actor) {
        actor.effects().removeIf(it -> it instanceof Declared || it instanceof ExtraMove);
    }

    @Override
    public Expiry nextRoundOf(Combatant whose, Fight fight) {
        return firstTurnOfNextRound(whose, fight);
    }

    @Override
    public boolean hasSeveralTurnsARound() {
        return true;
    }

    /** What plain 5e does in one turn is spread over the round. */
    @Override
    public Expiry endOfThisTurn(Combatant active) {
        return Expiry.END_OF_ROUND;
    }

    @Override
    public String describe(Clock clock) {
        return clock.cycle() == DECLARATIONS ? "declarations" : "cycle " + clock.cycle();
    }

    @Override
    public List<StandingChoice> standingChoices() {
        return List.of(new StandingChoice(
                Declaration.KIND,
                "Declarations",
                List.of(
                        StandingChoice.Setting.ASK_ME,
                        new StandingChoice.Setting(StandingChoice.BOT, "Stand up or close in, then act")),
                StandingChoice.ASK,
                StandingChoice.BOT));
    }
}
