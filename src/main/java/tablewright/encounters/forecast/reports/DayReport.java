package tablewright.encounters.forecast.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.forecast.runs.Prospect;
import tablewright.rules.forecast.Difficulty;
import tablewright.rules.forecast.Margin;
import tablewright.rules.forecast.Stake;

/**
 * How a day of fights is likely to go.
 *
 * @param days how many were played
 * @param partyWinChance of winning every fight
 * @param deathChance that someone dies in any of them
 */
public record DayReport(
        int days,
        int daysAsked,
        int daysFailed,
        double partyWinChance,
        double margin,
        double deathChance,
        List<Stop> encounters) {
    /**
     * One of the day's fights.
     *
     * @param throughChance of winning it and all before it
     * @param forecast over the days on which the party gets there, like the means
     * @param rest the key of the one that follows, or null
     */
    public record Stop(
            String name,
            double throughChance,
            double meanHitPointsLeft,
            int maxHitPoints,
            double meanSlotsLeft,
            Report forecast,
            @Nullable String rest) {}

    /** The first fight is played on every day. */
    public Report first() {
        return encounters.get(0).forecast();
    }

    public static DayReport of(Prospect prospect, IntFunction<@Nullable Difficulty> difficulties, int asked) {
        var legs = prospect.scenario().legs();
        int days = prospect.of(0).fights();
        var stops = new ArrayList<Stop>();
        for (int i = 0; i < legs.size(); i++) {
            var leg = legs.get(i);
            var outcomes = prospect.of(i);
            stops.add(new Stop(
                    leg.name(),
                    (double) outcomes.wins() / days,
                    outcomes.meanHitPointsLeft(),
                    leg.party().stream().mapToInt(Stake::maxHitPoints).sum(),
                    outcomes.meanSlotsLeft(),
                    Report.of(prospect, i, difficulties.apply(i), asked),
                    leg.rest() == null || i == legs.size() - 1
                            ? null
                            : leg.rest().key()));
        }
        double through = stops.get(stops.size() - 1).throughChance();
        return new DayReport(
                days, asked, prospect.failed(), through, Margin.of(through, days), prospect.deathChance(), stops);
    }
}
