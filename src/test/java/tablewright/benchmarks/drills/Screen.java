package tablewright.benchmarks.drills;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.parsetools.RecordParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import tablewright.benchmarks.Client;
import tablewright.testing.Html;

/** One open fight page. Like the page's script, it listens to its stream and fetches the board when that has changed. */
final class Screen {
    private static final Pattern REVISION = Pattern.compile("data-revision=\"(\\d+)\"");
    private static final int HEAD_BYTES = 300;
    private static final int RECONNECT_MILLIS = 500;

    private final Wire wire;
    private final String fight;
    private final Map<String, String> headers;
    private long shown;
    private boolean changedEvent;

    /** The driver's connections, and the tally of the moment. Everything runs on one thread of Vert.x. */
    record Wire(Vertx vertx, HttpClient requests, HttpClient streams, Supplier<Tally> tally) {}

    Screen(Wire wire, String fight, Client browser) {
        this.wire = wire;
        this.fight = fight;
        this.headers = browser.browserHeaders();
    }

    /** {@code changed} gets each revision that the stream announces. A stream that the server ends is opened again. */
    Future<Void> listen(LongConsumer changed) {
        return request(wire.streams(), HttpMethod.GET, "/events?seen=" + shown)
                .compose(request -> request.send().map(this::require).onSuccess(stream -> {
                    stream.handler(RecordParser.newDelimited("\n", line -> hear(line.toString(), changed)));
                    stream.exceptionHandler(this::count);
                    stream.endHandler(ended -> wire.vertx().setTimer(RECONNECT_MILLIS, timer -> listen(changed)));
                }))
                .onFailure(this::count)
                .mapEmpty();
    }

    private void hear(String line, LongConsumer changed) {
        if (line.startsWith("event:")) changedEvent = line.endsWith("changed");
        if (line.startsWith("data:") && changedEvent) {
            long revision = Long.parseLong(line.substring("data:".length()).strip());
            if (isBehind(revision)) changed.accept(revision);
        }
    }

    boolean isBehind(long revision) {
        return revision > shown;
    }

    /** Only the board's start is unpacked, to check that it is as new as was announced. */
    Future<String> fetch(long announced) {
        wire.tally().get().fetches++;
        return exchange(HttpMethod.GET, "/board", "", HEAD_BYTES).andThen(done -> {
            if (done.succeeded() && isBehind(announced)) count(new IllegalStateException("A board was stale"));
        });
    }

    /** Whether it has heard of every change. */
    Future<Boolean> isCurrent() {
        long before = shown;
        return fetch(0).map(board -> shown == before);
    }

    Future<String> wholeBoard() {
        return exchange(HttpMethod.GET, "/board", "", Integer.MAX_VALUE);
    }

    Future<String> command(String fields) {
        return exchange(HttpMethod.POST, "/commands", fields, Integer.MAX_VALUE);
    }

    private Future<String> exchange(HttpMethod method, String path, String fields, int bytesWanted) {
        return request(wire.requests(), method, path)
                .compose(request -> {
                    request.putHeader("HX-Request", "true").putHeader("Accept-Encoding", "gzip");
                    if (method.equals(HttpMethod.POST)) {
                        request.putHeader("Content-Type", "application/x-www-form-urlencoded")
                                .putHeader("Idempotency-Key", UUID.randomUUID().toString());
                    }
                    return request.send(fields)
                            .compose(response -> require(response).body());
                })
                .map(packed -> show(packed, bytesWanted))
                .onFailure(this::count);
    }

    private String show(Buffer packed, int bytesWanted) {
        try (var bytes = new GZIPInputStream(new ByteArrayInputStream(packed.getBytes()))) {
            var board = new String(bytes.readNBytes(bytesWanted), UTF_8);
            shown = Math.max(shown, Long.parseLong(Html.find(board, REVISION)));
            return board;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Future<HttpClientRequest> request(HttpClient client, HttpMethod method, String path) {
        return client.request(method, fight + path)
                .onSuccess(request -> request.headers().addAll(headers));
    }

    private HttpClientResponse require(HttpClientResponse response) {
        if (response.statusCode() == 200) return response;
        throw new IllegalStateException(
                response.statusCode() + " from " + response.request().getURI());
    }

    private void count(Throwable failure) {
        wire.tally().get().errors.add(failure.toString());
    }
}
