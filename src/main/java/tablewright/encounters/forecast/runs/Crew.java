package tablewright.encounters.forecast.runs;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;

/** The threads that play forecasts, one for each core. Jobs take turns, so a long one does not hold up a short one. */
final class Crew implements AutoCloseable {
    private static final Duration TURN = Duration.ofMillis(10);
    private static final int SMALL = 2;

    /** How long after a live fight's request a core is still left to it. */
    private static final Duration COURTESY = Duration.ofMillis(250);

    private final int size;
    private final ExecutorService threads;
    private final BlockingQueue<Job> jobs = new LinkedBlockingQueue<>();
    private final AtomicBoolean hinted = new AtomicBoolean();
    private volatile long givesWayUntil = System.nanoTime();

    Crew(int size) {
        this.size = size;
        this.threads = Executors.newFixedThreadPool(size, work -> {
            var thread = new Thread(work, "forecast");
            thread.setDaemon(true);
            return thread;
        });
        for (int i = 0; i < size; i++) {
            hire(i == 0);
        }
    }

    void take(Job job) {
        jobs.add(job);
    }

    /** Thread priorities mean nothing on most servers, so one of the crew stands down instead. */
    void giveWay() {
        givesWayUntil = System.nanoTime() + COURTESY.toNanos();
    }

    private void hire(boolean courteous) {
        threads.execute(() -> {
            try {
                while (!threads.isShutdown()) takeATurn(courteous);
            } catch (InterruptedException closing) {
                Thread.currentThread().interrupt();
            } finally {
                // After running out of memory, say.
                if (!threads.isShutdown()) hire(courteous);
            }
        });
    }

    private void takeATurn(boolean courteous) throws InterruptedException {
        boolean standsDown = (courteous || size <= SMALL) && givesWay(System.nanoTime());
        if (standsDown) {
            Thread.sleep(TURN.toMillis());
            // The last of a small crew works half the time, as its garbage pauses live fights too.
            if (courteous && size > 1) return;
        }
        var job = jobs.take();
        if (!job.hasPlaysLeft()) return;
        jobs.add(job);
        if (!hinted.getAndSet(true)) CompilerHints.give();
        long end = System.nanoTime() + TURN.toNanos();
        job.work(() -> {
            long now = System.nanoTime();
            return now - end < 0 && (standsDown || !courteous || !givesWay(now));
        });
    }

    private boolean givesWay(long now) {
        return now - givesWayUntil < 0;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
