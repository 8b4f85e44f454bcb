package tablewright.encounters.forecast.runs;

import java.util.List;
import tablewright.rules.forecast.Outcomes;

/** What some of a scenario's plays add up to. */
public final class Prospect {
    private final Scenario scenario;
    private final List<Outcomes> legs;
    int played;
    int failed;
    int withDeaths;

    Prospect(Scenario scenario) {
        this.scenario = scenario;
        this.legs = scenario.legs().stream().map(it -> new Outcomes(it.party())).toList();
    }

    void add(Prospect other) {
        played += other.played;
        failed += other.failed;
        withDeaths += other.withDeaths;
        for (int i = 0; i < legs.size(); i++) {
            legs.get(i).add(other.legs.get(i));
        }
    }

    public Scenario scenario() {
        return scenario;
    }

    /** A leg counts only the days on which the party got that far. */
    public Outcomes of(int leg) {
        return legs.get(leg);
    }

    /** That someone dies in any of the legs. */
    public double deathChance() {
        return (double) withDeaths / Math.max(1, of(0).fights());
    }

    /** How many broke off at a fault in the engine, and count for nothing. */
    public int failed() {
        return failed;
    }
}
