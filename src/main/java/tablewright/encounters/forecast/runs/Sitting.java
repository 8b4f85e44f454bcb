package tablewright.encounters.forecast.runs;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Replay;
import tablewright.rules.bots.BotTable;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Result;

/** One request's turn at the crew, which ends when its time is up or nobody waits for it any more. */
public final class Sitting implements AutoCloseable {
    private static final Duration GLANCE = Duration.ofMillis(15);
    private static final Duration FIRST_NEWS = Duration.ofMillis(40);
    private static final Duration BETWEEN_NEWS = Duration.ofMillis(250);

    private final Crew crew;
    private final long deadline;
    private final BooleanSupplier wanted;
    private final Runnable release;

    /** One play, line by line, and the fight as it ended. */
    public record Transcript(Fight ended, List<Line> lines) {
        public Result result() {
            return ended.result().orElseThrow();
        }
    }

    Sitting(Crew crew, Duration time, BooleanSupplier wanted, Runnable release) {
        this.crew = crew;
        this.deadline = System.nanoTime() + time.toNanos();
        this.wanted = wanted;
        this.release = release;
    }

    /**
     * Plays each scenario so many times, side by side, and tells {@code progress} of estimates on the way. When time is
     * up it returns what there is. Throws {@link CancellationException} once it is no longer wanted.
     */
    public List<Prospect> play(List<Scenario> scenarios, int plays, long seed, Consumer<List<Prospect>> progress) {
        requireWanted();
        var jobs = scenarios.stream().map(it -> new Job(it, plays, seed)).toList();
        jobs.forEach(crew::take);
        try {
            long nextNews = System.nanoTime() + FIRST_NEWS.toNanos();
            for (var job : jobs) {
                while (!job.finishesWithin(GLANCE) && !isOutOfTime()) {
                    requireWanted();
                    if (System.nanoTime() - nextNews < 0) continue;
                    var estimates = soFar(jobs);
                    if (estimates.stream().anyMatch(it -> it.of(0).fights() == 0)) continue;
                    progress.accept(estimates);
                    nextNews = System.nanoTime() + BETWEEN_NEWS.toNanos();
                }
            }
            return soFar(jobs);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            jobs.forEach(Job::stop);
        }
    }

    private void requireWanted() {
        if (!wanted.getAsBoolean()) throw new CancellationException();
    }

    private static List<Prospect> soFar(List<Job> jobs) {
        return jobs.stream().map(Job::soFar).toList();
    }

    /** Plays the one of this number again, with somebody listening. */
    public Transcript transcribe(Scenario scenario, long seed, int number) {
        var arena = new Arena(scenario, seed, () -> {
            if (isOutOfTime()) throw tooSlow();
        });
        var lines = new ArrayList<Line>();
        var table = new BotTable(arena.diceOf(number), scenario.styles()) {
            @Override
            public boolean listening() {
                return true;
            }

            @Override
            public void report(Line line) {
                if (lines.size() < Replay.MOST_LINES) lines.add(line);
            }
        };
        return new Transcript(arena.play(number, table, new Prospect(scenario)), lines);
    }

    public boolean isOutOfTime() {
        return System.nanoTime() - deadline >= 0;
    }

    public static Refusal tooSlow() {
        return Refusal.badInput(
                "Not one of these fights could be played in the time that a forecast has. Try fewer creatures.");
    }

    @Override
    public void close() {
        release.run();
    }
}
