package tablewright.access;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.UUID;
import java.util.zip.GZIPInputStream;
import tablewright.testing.Html;

/** One person's browser and API token. It needs only HTTP, so it also works on the packaged jar. */
public final class Participant {
    static final String AGENT = "Route table";

    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    private final String server;
    final String name;
    final String password;
    private boolean takesGzip;
    private boolean hasAccount;
    private String cookie = "";
    private String csrf = "";
    private String token = "";

    /** Signed out, and stays so whatever it sends, until it signs in or joins by the methods here. */
    public Participant(String server, String name, String password) {
        this.server = server;
        this.name = name;
        this.password = password;
    }

    /** Somebody else, at the same server. */
    Participant another(String otherName, String otherPassword) {
        var other = new Participant(server, otherName, otherPassword);
        other.takesGzip = takesGzip;
        return other;
    }

    /** Asks for compressed answers, as a browser does, and so do those who come after it. */
    public Participant takingGzip() {
        takesGzip = true;
        return this;
    }

    Participant join(String invitation) {
        hasAccount = true;
        ask("POST /join/" + invitation + " name=$name&password=$password");
        return this;
    }

    /** A token that still works is kept. */
    public Participant signIn() {
        hasAccount = true;
        ask("POST /sign-in name=$name&password=$password");
        if (!token.isEmpty() && send(message("GET /api/campaigns")).status() == 401) token = "";
        return this;
    }

    boolean hasAccount() {
        return hasAccount;
    }

    /** Sends a request in the words of the table, which must succeed. */
    Answer ask(String line) {
        var answer = send(message(line));
        if (!answer.isSuccess()) throw new AssertionError(line + ": " + answer);
        return answer;
    }

    private Message message(String line) {
        return Message.of(Request.read("", "they " + line), value -> value.equals("name") ? name : password);
    }

    /** Fetches the token that the message needs, so that sending it is one request. */
    Participant readyFor(Message message) {
        if (message.isApi() && hasAccount) token();
        else if (!message.isApi() && !message.method().equals("GET")) csrf();
        return this;
    }

    Answer send(Message message) {
        var request = HttpRequest.newBuilder(URI.create(server + message.target()))
                .timeout(Duration.ofMinutes(3))
                .header("User-Agent", AGENT)
                .method(message.method(), HttpRequest.BodyPublishers.ofString(message.bytes(), ISO_8859_1));
        if (takesGzip) request.header("Accept-Encoding", "gzip");
        boolean writes = !message.method().equals("GET");
        if (writes) {
            request.headers(
                    "Content-Type",
                    message.type(),
                    "Idempotency-Key",
                    UUID.randomUUID().toString());
        }
        if (!message.isApi()) {
            if (writes)
                request.headers("X-CSRF-Token", csrf(), "HX-Request", "true", "HX-Current-URL", "http://a/page");
            if (!cookie.isEmpty()) request.header("Cookie", cookie);
        } else if (hasAccount && !message.target().equals("/api/tokens")) {
            request.header("Authorization", "Bearer " + token());
        }
        var answer = exchange(request.build());
        var given = answer.header("Set-Cookie").split(";", 2)[0];
        if (!given.isEmpty() && (hasAccount || cookie.isEmpty())) {
            cookie = given;
            csrf = "";
        }
        return answer;
    }

    private String csrf() {
        if (csrf.isEmpty()) {
            var page = send(message("GET /sign-in"));
            if (page.status() != 200) page = send(message("GET /account"));
            csrf = Html.find(page.body(), "name=\"csrf-token\" content=\"(\\w+)\"");
        }
        return csrf;
    }

    private String token() {
        if (token.isEmpty()) {
            token = ask("POST /api/tokens {\"name\":\"$name\",\"password\":\"$password\"}")
                    .pick("/token");
        }
        return token;
    }

    private static Answer exchange(HttpRequest request) {
        long start = System.nanoTime();
        try {
            var response = HTTP.send(request, HttpResponse.BodyHandlers.ofInputStream());
            try (var body = response.body()) {
                var type = response.headers().firstValue("Content-Type").orElse("");
                var bytes = type.startsWith("text/event-stream") ? events(body).getBytes(UTF_8) : body.readAllBytes();
                long nanos = System.nanoTime() - start;
                if (response.headers().allValues("Content-Encoding").contains("gzip")) bytes = unzipped(bytes);
                var text = new String(bytes, type.equals("application/zip") ? ISO_8859_1 : UTF_8);
                return new Answer(response.statusCode(), response.headers(), text, nanos);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    private static byte[] unzipped(byte[] bytes) throws IOException {
        try (var plain = new GZIPInputStream(new ByteArrayInputStream(bytes))) {
            return plain.readAllBytes();
        }
    }

    /** A forecast's stream ends by itself. A live page's does not, so it is read up to its first change. */
    private static String events(InputStream body) throws IOException {
        var lines = new BufferedReader(new InputStreamReader(body, UTF_8));
        var events = new StringBuilder();
        for (var line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.isEmpty() && events.indexOf("event:changed") >= 0) break;
            events.append(line).append('\n');
        }
        return events.toString();
    }
}
