package tablewright.benchmarks.drills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import tablewright.benchmarks.Client;

/** One client for each {@link Chore}, writing at once and counting what the server has acknowledged. */
final class Writers {
    private static final int PAUSE_MILLIS = 10;

    private final Client dm;
    private final Map<Chore, AtomicInteger> acknowledged = new LinkedHashMap<>();
    private final List<IOException> failures = new CopyOnWriteArrayList<>();
    private final AtomicInteger savedUnanswered = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private List<Future<Void>> running = List.of();

    Writers(Client dm) throws IOException, InterruptedException {
        this.dm = dm;
        for (var chore : Chore.all(dm)) {
            acknowledged.put(chore, new AtomicInteger());
            writeNext(chore);
        }
    }

    /** Each writes until its first failure. */
    void begin() {
        failures.clear();
        running = forEach(chore -> () -> {
            try {
                while (true) {
                    writeNext(chore);
                    Thread.sleep(PAUSE_MILLIS);
                }
            } catch (IOException failure) {
                failures.add(failure);
                return null;
            }
        });
    }

    /** Waits until each has had another write acknowledged, so that a fault finds them all at work. */
    void awaitProgress() {
        var before = acknowledged.values().stream().collect(Collectors.toMap(count -> count, AtomicInteger::get));
        await().atMost(Duration.ofMinutes(2))
                .pollInterval(Duration.ofMillis(PAUSE_MILLIS))
                .until(() -> !failures.isEmpty()
                        || before.entrySet().stream().allMatch(it -> it.getKey().get() > it.getValue()));
    }

    /** Waits until each has been stopped by a failure, and returns those. */
    List<IOException> awaitFailures() throws Exception {
        finish(running);
        return List.copyOf(failures);
    }

    /**
     * Every part must show the acknowledged writes, or every part one more: the write that got no answer. That one is
     * then sent again with its key, and must count once.
     */
    void check() throws Exception {
        finish(forEach(chore -> () -> {
            int count = acknowledged.get(chore).get();
            var found = chore.parts().call();
            var withOneMore = chore.expected().apply(count + 1);
            assertThat(found)
                    .as("%s after %d acknowledged writes", chore.name(), count)
                    .isIn(List.of(chore.expected().apply(count), withOneMore));
            if (found.equals(withOneMore)) savedUnanswered.incrementAndGet();
            writeNext(chore);
            assertThat(chore.parts().call())
                    .as("%s after a retry", chore.name())
                    .isEqualTo(withOneMore);
            return null;
        }));
    }

    String summary() {
        return acknowledged.entrySet().stream()
                        .map(it -> it.getValue() + " " + it.getKey().name())
                        .collect(Collectors.joining(", "))
                + " writes kept; " + savedUnanswered + " were saved but not answered, and their retries applied once";
    }

    private void writeNext(Chore chore) throws IOException, InterruptedException {
        var count = acknowledged.get(chore);
        int number = count.get() + 1;
        dm.once(chore.name() + " " + number, chore.path(), chore.body().apply(number));
        count.set(number);
    }

    private List<Future<Void>> forEach(Function<Chore, Callable<Void>> work) {
        return acknowledged.keySet().stream().map(work).map(threads::submit).toList();
    }

    private static void finish(List<Future<Void>> work) throws Exception {
        for (var each : work) each.get(5, TimeUnit.MINUTES);
    }
}
