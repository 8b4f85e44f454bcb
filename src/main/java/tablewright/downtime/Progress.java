package tablewright.downtime;

import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Answer;
import tablewright.play.api.Fate;
import tablewright.play.api.Prompt;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Headway;
import tablewright.rules.downtime.Verdict;

/**
 * What has become of a request. It stays when the request is withdrawn, so asking again rolls nothing again.
 *
 * @param seed the secret of its {@link Fate}
 * @param under the terms on which the stint in hand was set
 * @param answers the dice typed so far for the roll in hand
 * @param prompt the dice that are awaited
 * @param verdict what came of its latest check, in words
 */
record Progress(
        Headway headway,
        String seed,
        Arrangement under,
        List<Answer> answers,
        @Nullable Prompt prompt,
        List<Told> log,
        String verdict,
        Verdict.@Nullable Ended ending) {
    private static final int MOST_LINES = 100;

    record Told(long day, String text) {}

    static Progress fresh() {
        return new Progress(Headway.NEW, "", Arrangement.BY_THE_BOOK, List.of(), null, List.of(), "", null).reseeded();
    }

    Progress reseeded() {
        return new Progress(headway, Fate.unknown().secret(), under, answers, prompt, log, verdict, ending);
    }

    /** The same for the same roll, whenever it is made. */
    RandomGenerator dice() {
        return new Fate(seed).diceFor(Integer.toString(headway.rolls()));
    }

    Progress with(Headway next) {
        return new Progress(next, seed, under, answers, prompt, log, verdict, ending);
    }

    Progress under(Arrangement terms) {
        return new Progress(headway, seed, terms, answers, prompt, log, verdict, ending);
    }

    Progress awaiting(List<Answer> given, @Nullable Prompt asked) {
        return new Progress(headway, seed, under, given, asked, log, verdict, ending);
    }

    Progress told(long day, List<String> lines) {
        var all = Stream.concat(log.stream(), lines.stream().map(line -> new Told(day, line)))
                .skip(Math.max(0, log.size() + lines.size() - MOST_LINES))
                .toList();
        return new Progress(headway, seed, under, answers, prompt, all, verdict, ending);
    }

    Progress judged(String words) {
        return new Progress(headway, seed, under, answers, prompt, log, words, ending);
    }

    Progress ended(Verdict.@Nullable Ended how) {
        return new Progress(headway, seed, under, answers, prompt, log, verdict, how);
    }

    boolean waitsForItsOwner() {
        return prompt != null || headway.held();
    }
}
