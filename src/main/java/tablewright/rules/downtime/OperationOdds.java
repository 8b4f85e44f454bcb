package tablewright.rules.downtime;

import java.util.random.RandomGenerator;
import tablewright.rules.forecast.Spread;

/**
 * How an operation goes when nobody breaks it off, from many runs of its rule.
 *
 * @param deathChance that the patient is dead when it ends; one who is only dying may still be saved
 */
public record OperationOdds(
        double successChance, double collapseChance, double deathChance, double meanChecks, Spread damage) {
    /** The combatants are left as they were. */
    public static OperationOdds of(Operations rule, Operations.Operation operation, RandomGenerator random) {
        var fight = operation.patient().fight();
        var before = fight.save();
        var dice = new DealtDice(random);
        var damage = new Spread.Counter();
        int successes = 0;
        int collapses = 0;
        int deaths = 0;
        int checks = 0;
        while (dice.anotherRun()) {
            var outcome = rule.perform(operation, dice);
            successes += outcome.success() ? 1 : 0;
            collapses += operation.patient().isStanding() ? 0 : 1;
            deaths += operation.patient().isAlive() ? 0 : 1;
            checks += outcome.checks();
            damage.count(outcome.damage());
            fight.restore(before);
        }
        return new OperationOdds(
                dice.mean(successes), dice.mean(collapses), dice.mean(deaths), dice.mean(checks), damage.spread());
    }
}
