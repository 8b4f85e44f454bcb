package tablewright.downtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import tablewright.play.api.Replay;
import tablewright.play.api.Run;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.Headway;
import tablewright.rules.downtime.Job;
import tablewright.rules.downtime.Prize;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;

/** An approved request while days are spent on it. Its row is left alone until {@link #write}. */
final class RunningJob implements Job {
    private final RequestRow row;
    private final Petition petition;
    private final Progress before;
    private final Worker worker;
    private Progress progress;
    private List<Line> lastTold = List.of();

    RunningJob(RequestRow row, Progress start, Worker worker) {
        this.row = row;
        this.petition = row.petition();
        this.before = row.progress();
        this.worker = worker;
        this.progress = start;
        followTheTerms();
    }

    /** A new price or time applies to the stint in hand. A time that was rolled stays, unless the DM has set one. */
    private void followTheTerms() {
        var terms = terms();
        var was = progress.under();
        var headway = progress.headway();
        boolean sameTime = Objects.equals(was.days(), terms.days());
        if (headway.stage() != Headway.Stage.WORKING
                || (sameTime && Objects.equals(was.priceCopper(), terms.priceCopper()))) {
            return;
        }
        var timed =
                sameTime || terms.days() == null ? terms.lasting(headway.stint().days()) : terms;
        progress = progress.with(headway.rescheduled(course(timed).likely())).under(terms);
    }

    @Override
    public Arrangement terms() {
        return petition.terms();
    }

    @Override
    public long approvedOn() {
        return row.approvedOn;
    }

    @Override
    public Headway headway() {
        return progress.headway();
    }

    @Override
    public void become(Headway headway) {
        progress = progress.with(headway);
    }

    @Override
    public Optional<Stint> begin(long day) {
        var stint = play(day, Course::begin);
        stint.ifPresent(it -> progress = progress.under(terms()).told(day, List.of("The work will take " + it + ".")));
        return stint;
    }

    @Override
    public Optional<Verdict> finish(long day) {
        var verdict = play(day, Course::finish);
        if (verdict.isEmpty()) return verdict;
        progress = progress.judged(lastTold.get(lastTold.size() - 1).text());
        if (verdict.get() instanceof Verdict.Ended ending) {
            progress = progress.ended(ending);
            if (ending.lesson() == null) {
                worker.note(petition.title(), lastTold);
            } else {
                worker.learn(ending.lesson(), petition.subject().name());
            }
        }
        return verdict;
    }

    private Course course(Arrangement terms) {
        return Offerings.course(petition, terms, worker.sheetFor(petition)).orElseThrow();
    }

    private <T> Optional<T> play(long day, BiFunction<Course, Table, T> rule) {
        var result = new ArrayList<T>();
        var course = course(terms());
        var run = Replay.run(
                table -> result.add(rule.apply(course, table)), progress.answers(), worker.seating(), progress.dice());
        if (run instanceof Run.Waiting waiting) {
            progress = progress.awaiting(waiting.answers(), waiting.prompts().get(0));
            return Optional.empty();
        }
        progress = progress.awaiting(List.of(), null);
        // The sheet or the terms have changed in the middle of a roll, and the dice typed so far no longer fit.
        if (!(run instanceof Run.Finished finished)) return play(day, rule);
        lastTold = finished.lines().stream().filter(line -> !line.secret()).toList();
        progress = progress.told(day, lastTold.stream().map(Line::text).toList());
        return Optional.of(result.get(0));
    }

    boolean hasChanged() {
        return !progress.equals(before);
    }

    Step.Before before() {
        return new Step.Before(row.id, before);
    }

    /** In copper. */
    long paid() {
        return headway().copperSpent() - before.headway().copperSpent();
    }

    Prize prize() {
        return progress.ending() == null ? Prize.NONE : progress.ending().prize();
    }

    /** For the ledger. */
    String summary() {
        int days = headway().daysSpent() - before.headway().daysSpent();
        return petition.title() + (days == 0 ? "" : ", " + Stint.counted(days, "day"));
    }

    void write(long revision) {
        row.set(progress);
        if (progress.ending() != null) row.close(RequestStatus.FINISHED, revision);
    }
}
