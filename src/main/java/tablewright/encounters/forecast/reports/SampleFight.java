package tablewright.encounters.forecast.reports;

import java.util.List;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.Moment;
import tablewright.encounters.forecast.runs.Sitting;

/** One of a forecast's fights, as the DM's log would have it. */
public record SampleFight(String winner, String verdict, List<LogLine> lines) {
    public static SampleFight of(Sitting.Transcript transcript) {
        var result = transcript.result();
        return new SampleFight(result.key(), Moment.verdict(result), LogLine.of(transcript.lines(), false, true));
    }
}
