package tablewright.encounters.forecast.runs;

import io.quarkus.logging.Log;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** So many plays of one scenario. Threads take them a few at a time, and it does not matter which takes which. */
final class Job {
    private static final int LARGEST_BATCH = 64;

    private final Scenario scenario;
    private final int plays;
    private final long seed;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger arenas = new AtomicInteger();
    private final Queue<Arena> idle = new ConcurrentLinkedQueue<>();
    private final CountDownLatch finished = new CountDownLatch(1);
    private final AtomicBoolean faultLogged = new AtomicBoolean();
    private final Prospect total;
    private volatile boolean stopped;

    Job(Scenario scenario, int plays, long seed) {
        this.scenario = scenario;
        this.plays = plays;
        this.seed = seed;
        this.total = new Prospect(scenario);
    }

    boolean hasPlaysLeft() {
        return !stopped && next.get() < plays;
    }

    /** Plays once, and then for as long as it may go on. */
    void work(BooleanSupplier goesOn) {
        var part = new Prospect(scenario);
        var arena = idle.poll();
        try {
            if (arena != null && arenas.get() > 1) arena.moveIn();
            do {
                // Quick fights go in batches, so that the threads seldom meet at the counter.
                int batch = Math.min(LARGEST_BATCH, 1 + part.played / 8);
                int first = next.getAndAdd(batch);
                for (int number = first; number < Math.min(plays, first + batch); number++) {
                    arena = play(number, arena, part);
                }
            } while (hasPlaysLeft() && goesOn.getAsBoolean());
        } catch (CancellationException stop) {
            arena = null;
        }
        if (arena != null) idle.add(arena);
        add(part);
    }

    /** Returns the arena to go on with, or null if it is not to be trusted any more. */
    private @Nullable Arena play(int number, @Nullable Arena known, Prospect part) {
        var arena = known;
        try {
            if (arena == null) {
                arenas.incrementAndGet();
                arena = new Arena(scenario, seed, this::checkpoint);
            }
            arena.play(number, part);
        } catch (CancellationException stop) {
            throw stop;
        } catch (RuntimeException | StackOverflowError fault) {
            // One fight in a million that goes wrong must not cost the rest. The report says how many did.
            if (!faultLogged.getAndSet(true))
                Log.errorf(fault, "Fight %d of a forecast with seed %d failed", number, seed);
            part.failed++;
            arena = null;
        }
        part.played++;
        return arena;
    }

    private void checkpoint() {
        if (stopped) throw new CancellationException();
    }

    private synchronized void add(Prospect part) {
        total.add(part);
        if (total.played == plays) finished.countDown();
    }

    synchronized Prospect soFar() {
        var copy = new Prospect(scenario);
        copy.add(total);
        return copy;
    }

    boolean finishesWithin(Duration time) throws InterruptedException {
        return finished.await(time.toNanos(), TimeUnit.NANOSECONDS);
    }

    /** Fights under way are given up within a few steps. */
    void stop() {
        stopped = true;
    }
}
