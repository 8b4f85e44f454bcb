package tablewright.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.restassured.RestAssured;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A person's open stream of server-sent events. */
public final class EventStream implements AutoCloseable {
    /** What {@link #next} gives once the server has ended the stream. */
    public static final String END = "end";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final BlockingQueue<String> events = new LinkedBlockingQueue<>();
    private final InputStream body;

    public EventStream(Person person, String path) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(RestAssured.baseURI + ":" + RestAssured.port + path))
                .header("Accept", "text/event-stream")
                .header("Cookie", Visitor.COOKIE + "=" + person.visitor().cookie())
                .build();
        var response = HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
        assertThat(response.statusCode()).isEqualTo(200);
        body = response.body();
        var reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** The next event other than a keep-alive, as its name and data: {@code "changed 3"}. */
    public String next() throws InterruptedException {
        return Objects.requireNonNull(events.poll(30, TimeUnit.SECONDS), "No event arrived");
    }

    /** Fails unless the server ends the stream. */
    public void awaitEnd() throws InterruptedException {
        var event = next();
        while (!event.equals(END)) event = next();
    }

    private void read() {
        var lines = new Scanner(body, UTF_8).useDelimiter("\n\n");
        while (lines.hasNext()) {
            var event = lines.next()
                    .replaceAll("(?m)^(event|data): ?", "")
                    .replace('\n', ' ')
                    .strip();
            if (!event.startsWith("alive")) events.add(event);
        }
        events.add(END);
    }

    @Override
    public void close() throws IOException {
        body.close();
    }
}
