package tablewright.rules.downtime;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Spends a character's days and coins on the jobs in its queue, one day at a time, so that it makes no difference how
 * many days pass at once. Each day goes to the first job that can be paid for.
 */
public final class Workdays {
    private final List<? extends Job> queue;
    private final Deque<Long> passed;
    private int granted;
    private long purse;

    /** The days that are still unspent, and the copper that is still in the purse. */
    public record Left(FreeDays days, long purse) {}

    private Workdays(List<? extends Job> queue, FreeDays days, long purse) {
        this.queue = queue;
        this.passed = new ArrayDeque<>(days.passed());
        this.granted = days.granted();
        this.purse = purse;
    }

    public static Left spend(List<? extends Job> queue, FreeDays days, long purse, long today) {
        var work = new Workdays(queue, days, purse);
        long start = days.passed().isEmpty() ? today : days.passed().get(0) - 1;
        queue.forEach(job -> work.rollWhatIsDue(job, start));
        work.spendGranted(start);
        work.spendPassed();
        return new Left(new FreeDays(work.granted, List.copyOf(work.passed)), work.purse);
    }

    private enum Day {
        WORKED,
        IDLE,
        /** The job whose turn it is waits for somebody, and the day waits with it. */
        KEPT
    }

    private void spendGranted(long today) {
        while (granted > 0 && work(today, Long.MAX_VALUE) == Day.WORKED) {
            granted--;
        }
    }

    private void spendPassed() {
        while (!passed.isEmpty() && work(passed.element(), passed.element()) != Day.KEPT) {
            passed.remove();
        }
    }

    private Day work(long day, long approvedBefore) {
        for (var job : queue) {
            var headway = job.headway();
            if (headway.stage() == Headway.Stage.DONE) {
                continue;
            }
            if (headway.held() || headway.stage() != Headway.Stage.WORKING) {
                return Day.KEPT;
            }
            long cost = headway.nextDayCosts(job.terms().lifestyle());
            if (job.approvedOn() < approvedBefore && cost <= purse) {
                purse -= cost;
                job.become(headway.afterADay(cost));
                rollWhatIsDue(job, day);
                return Day.WORKED;
            }
        }
        return Day.IDLE;
    }

    private void rollWhatIsDue(Job job, long day) {
        if (job.headway().stage() == Headway.Stage.CHECK_DUE) {
            job.finish(day).ifPresent(verdict -> {
                job.become(job.headway().after(verdict, job.terms().persists()));
                purse += verdict instanceof Verdict.Ended ended ? ended.prize().copper() : 0;
            });
        }
        if (job.headway().stage() == Headway.Stage.TIME_DUE && !job.headway().held()) {
            job.begin(day).ifPresent(stint -> job.become(job.headway().begun(stint)));
        }
    }
}
