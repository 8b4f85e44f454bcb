package tablewright.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import tablewright.testing.Html;

/** One person's browser and API token. An answer of 400 or more is thrown as {@link Refused}. */
public final class Client {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String address;
    private String cookie = "";
    private String csrf = "";
    private String token = "";

    /** An answer that was not a success. */
    public static final class Refused extends IOException {
        private static final long serialVersionUID = 1;

        public final int status;

        Refused(HttpResponse<?> response, String body) {
            super(response.statusCode() + " from " + response.uri() + ": " + body);
            status = response.statusCode();
        }
    }

    public Client(String address) {
        this.address = address;
    }

    /** The owner, with a sign-in and a token. */
    public static Client owner(String address) throws IOException, InterruptedException {
        var owner = new Client(address).enter("/sign-in", ServerProcess.OWNER);
        owner.token = owner.api("/api/tokens", Map.of("name", ServerProcess.OWNER, "password", ServerProcess.PASSWORD))
                .get("token")
                .asText();
        return owner;
    }

    /** Signs in, or at an invitation makes the account. Everybody has the owner's password. */
    public Client enter(String path, String name) throws IOException, InterruptedException {
        csrf = csrfOf(page(path));
        form(path, "name=" + URLEncoder.encode(name, UTF_8) + "&password=" + ServerProcess.PASSWORD);
        csrf = csrfOf(page("/account"));
        return this;
    }

    /** The same browser and token, sent to another server. */
    public Client at(String otherAddress) {
        var moved = new Client(otherAddress);
        moved.cookie = cookie;
        moved.csrf = csrf;
        moved.token = token;
        return moved;
    }

    /** The headers that a page's own requests carry. */
    public Map<String, String> browserHeaders() {
        return Map.of("Cookie", cookie, "X-CSRF-Token", csrf);
    }

    public String page(String path) throws IOException, InterruptedException {
        return new String(download(path), UTF_8);
    }

    public byte[] download(String path) throws IOException, InterruptedException {
        return send(request(path).header("Accept", "text/html,*/*;q=0.8"));
    }

    /** The lines of a stream of events. Closing them hangs up. */
    public Stream<String> events(String path) throws IOException, InterruptedException {
        var request = request(path).header("Accept", "text/event-stream").build();
        return HTTP.send(request, HttpResponse.BodyHandlers.ofLines()).body();
    }

    public String form(String path, String fields) throws IOException, InterruptedException {
        var request = request(path)
                .header("X-CSRF-Token", csrf)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .header("Idempotency-Key", UUID.randomUUID().toString());
        return new String(send(request.POST(HttpRequest.BodyPublishers.ofString(fields))), UTF_8);
    }

    public JsonNode get(String path) throws IOException, InterruptedException {
        return JSON.readTree(send(call(path)));
    }

    public JsonNode api(String path, Object body) throws IOException, InterruptedException {
        return api("POST", path, body);
    }

    public JsonNode api(String method, String path, Object body) throws IOException, InterruptedException {
        return JSON.readTree(send(call(path, method, body)));
    }

    /** A POST that may be sent again under the same key. */
    public JsonNode once(String key, String path, Object body) throws IOException, InterruptedException {
        return JSON.readTree(send(call(path, "POST", body).header("Idempotency-Key", key)));
    }

    /** Bytes are sent as they are, and anything else as JSON. */
    private HttpRequest.Builder call(String path, String method, Object body) throws IOException {
        var bytes = body instanceof byte[] file ? file : JSON.writeValueAsBytes(body);
        return call(path)
                .header("Content-Type", body instanceof byte[] ? "application/octet-stream" : "application/json")
                .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
    }

    private HttpRequest.Builder call(String path) {
        return request(path).header("Authorization", "Bearer " + token);
    }

    private HttpRequest.Builder request(String path) {
        var request = HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(5));
        return cookie.isEmpty() ? request : request.header("Cookie", cookie);
    }

    private byte[] send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        if (response.statusCode() >= 400) throw new Refused(response, new String(response.body(), UTF_8));
        response.headers().firstValue("Set-Cookie").ifPresent(set -> cookie = set.substring(0, set.indexOf(';')));
        return response.body();
    }

    private static String csrfOf(String page) {
        return Html.find(page, "name=\"csrf-token\" content=\"(\\w+)\"");
    }
}
