package tablewright.benchmarks.drills;

import static org.awaitility.Awaitility.await;

import io.vertx.core.Context;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.http.HttpClientOptions;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Drives every table from one thread, so that it takes little from the server whose cores it shares. */
final class Crowd implements AutoCloseable {
    private static final int TICK_MILLIS = 2;

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final Context thread = vertx.getOrCreateContext();
    private final List<LiveTable> tables = new ArrayList<>();
    private final Random random = new Random(1);
    private Tally tally = new Tally();
    private long nextDue;
    private int turn;

    Crowd(String address, List<Seating> seatings) {
        var server = URI.create(address);
        var options = new HttpClientOptions()
                .setDefaultHost(server.getHost())
                .setDefaultPort(server.getPort())
                .setMaxPoolSize(seatings.size() * 7);
        var wire =
                new Screen.Wire(vertx, vertx.createHttpClient(options), vertx.createHttpClient(options), () -> tally);
        for (var seating : seatings) {
            var table = new LiveTable(wire, seating);
            tables.add(table);
            onThread(table::open);
        }
    }

    /** Commands fall due at random moments, as those of separate groups do, and go to the tables in turn. */
    Tally play(int perSecond, int seconds) {
        onThread(() -> {
            tally = new Tally();
            var over = Promise.<Void>promise();
            nextDue = System.nanoTime();
            long end = nextDue + TimeUnit.SECONDS.toNanos(seconds);
            vertx.setPeriodic(TICK_MILLIS, timer -> {
                while (nextDue < Math.min(end, System.nanoTime())) {
                    tables.get(turn++ % tables.size()).play(nextDue);
                    nextDue += (long) (random.nextExponential() * 1e9 / perSecond);
                }
                if (nextDue >= end && vertx.cancelTimer(timer)) over.complete();
            });
            return over.future();
        });
        await().atMost(Duration.ofMinutes(2))
                .until(() ->
                        onThread(() -> Future.succeededFuture(tables.stream().noneMatch(LiveTable::isBusy))));
        return onThread(() -> {
            var finished = tally;
            tally = new Tally();
            return Future.succeededFuture(finished);
        });
    }

    long screensBehind() {
        return tables.stream().mapToLong(table -> onThread(table::behind)).sum();
    }

    private <T> T onThread(Supplier<Future<T>> work) {
        var result = Promise.<T>promise();
        thread.runOnContext(now -> work.get().onComplete(result));
        return result.future().toCompletionStage().toCompletableFuture().join();
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }
}
