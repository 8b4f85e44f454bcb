package tablewright.rules.revised.adventuring;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Exhaustion;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;

/** "Run": the bearer has run this round, and made its save for it. */
public record Running() implements Effect {
    static final String RULE = "revised.move.run";
    static final int FIRST_DC = 5;
    private static final int ROUNDS_TO_RECOVER = 10;

    /** How many rounds the bearer has run without a minute's pause. */
    public record Winded(int rounds) implements Effect.Bookkeeping {
        @Override
        public String label() {
            return "Winded: next run DC " + (FIRST_DC + rounds);
        }

        @Override
        public Audience audience() {
            return Audience.OWNER;
        }
    }

    static int roundsRun(Combatant runner) {
        var winded = runner.effects().first(Winded.class);
        return winded == null ? 0 : winded.rounds;
    }

    /** In a fight: one save a round, however many moves the run is made in. */
    static void begin(Combatant runner, Combatant whoseTurn, Fight fight, Table table) {
        if (runner.effects().has(Running.class)) {
            return;
        }
        int before = roundsRun(runner);
        runner.effects().add(new Running(), Expiry.startOfNextTurn(whoseTurn));
        runner.effects().removeAll(Winded.class);
        runner.effects().add(new Winded(before + 1), Expiry.END_OF_ROUND.later(ROUNDS_TO_RECOVER));
        tire(runner, before, fight, table);
    }

    static void tire(Combatant runner, int roundsBefore, Fight fight, Table table) {
        Exhaustion.risk("Running", FIRST_DC + roundsBefore, runner, fight, table);
    }

    @Override
    public String label() {
        return "Running";
    }

    @Override
    public void saving(SavingThrow save, Table table) {
        if (save.against().save() == Ability.DEX) {
            save.addDisadvantage("running");
        }
    }

    @Override
    public void checking(Check check) {
        if (check.uses(Skill.PERCEPTION)) {
            check.addDisadvantage("running");
        }
    }
}
