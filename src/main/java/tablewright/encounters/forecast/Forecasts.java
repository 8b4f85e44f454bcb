package tablewright.encounters.forecast;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.Rehearsals;
import tablewright.encounters.forecast.reports.Comparison;
import tablewright.encounters.forecast.reports.DayReport;
import tablewright.encounters.forecast.reports.Report;
import tablewright.encounters.forecast.reports.SampleFight;
import tablewright.encounters.forecast.runs.Prospect;
import tablewright.encounters.forecast.runs.Scenario;
import tablewright.encounters.forecast.runs.Sitting;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Rest;

/** The forecasts of fights. Pages are told of estimates on the way, and the API waits for the last. */
@ApplicationScoped
class Forecasts {
    static final int MOST_STOPS = 8;

    @Inject
    Staging staging;

    Report fight(Membership dm, TypedForecast typed, Sitting sitting, Consumer<Report> progress) {
        return single(dm, staging.fight(dm, typed), typed, sitting, progress);
    }

    Report fromHere(Rehearsals.Standstill standstill, TypedForecast typed, Sitting sitting, Consumer<Report> progress) {
        return single(standstill.dm(), staging.live(standstill), typed, sitting, progress);
    }

    private Report single(
            Membership dm, Staging.Staged staged, TypedForecast typed, Sitting sitting, Consumer<Report> progress) {
        return play(
                List.of(staging.scenario(dm, List.of(staged), typed)),
                typed,
                sitting,
                prospects -> Report.of(prospects.get(0), 0, staged.difficulty(), typed.plays()),
                progress);
    }

    DayReport day(Membership dm, TypedForecast typed, Sitting sitting, Consumer<DayReport> progress) {
        var stops = Fields.<TypedForecast.Stop>given(typed.day());
        if (stops.isEmpty() || stops.size() > MOST_STOPS) {
            throw Refusal.badInput("Choose from 1 to " + MOST_STOPS + " encounters for the day.");
        }
        var fights = stops.stream().map(stop -> stage(dm, stop, typed.fresh())).toList();
        return play(
                List.of(staging.scenario(dm, fights, typed)),
                typed,
                sitting,
                prospects ->
                        DayReport.of(prospects.get(0), leg -> fights.get(leg).difficulty(), typed.plays()),
                progress);
    }

    private Staging.Staged stage(Membership dm, TypedForecast.Stop stop, boolean fresh) {
        if (stop.encounter() == null) throw Refusal.badInput("Each entry of the day needs an encounter's id.");
        var rest = Fields.choice(Rest.class, "rest", stop.rest()).orElse(null);
        return staging.encounter(dm, stop.encounter(), Map.of(), fresh, rest);
    }

    /** Every rule set starts from the same seed. */
    Comparison compare(Membership dm, TypedForecast typed, Sitting sitting, Consumer<Comparison> progress) {
        var sets = RuleSet.read(typed.ruleSets(), dm.rules());
        var fights =
                sets.stream().map(it -> staging.fight(it.playedBy(dm), typed)).toList();
        return play(
                fights.stream()
                        .map(it -> staging.scenario(dm, List.of(it), typed))
                        .toList(),
                typed,
                sitting,
                prospects -> new Comparison(IntStream.range(0, sets.size())
                        .mapToObj(i -> new Comparison.Column(
                                sets.get(i).key(),
                                sets.get(i).name(),
                                Report.of(prospects.get(i), 0, fights.get(i).difficulty(), typed.plays())))
                        .toList()),
                progress);
    }

    SampleFight log(Membership dm, TypedForecast typed, Sitting sitting) {
        int number = Fields.wholeNumber("The fight's number", typed.fight(), 0, TypedForecast.MOST_FIGHTS - 1);
        var scenario = staging.scenario(dm, List.of(staging.fight(dm, typed)), typed);
        return SampleFight.of(sitting.transcribe(scenario, typed.dice(), number));
    }

    private static <R> R play(
            List<Scenario> scenarios,
            TypedForecast typed,
            Sitting sitting,
            Function<List<Prospect>, R> report,
            Consumer<R> progress) {
        var prospects = sitting.play(scenarios, typed.plays(), typed.dice(), it -> progress.accept(report.apply(it)));
        for (var prospect : prospects) {
            if (prospect.of(0).fights() > 0) continue;
            if (prospect.failed() == 0) throw Sitting.tooSlow();
            // Playing one again on this thread brings out the cause, such as a wave that the map has no room for.
            sitting.transcribe(prospect.scenario(), typed.dice(), 0);
            throw new IllegalStateException("Every fight of a forecast failed");
        }
        return report.apply(prospects);
    }
}
