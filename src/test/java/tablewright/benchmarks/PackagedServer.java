package tablewright.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.ConnectException;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import tablewright.testing.Html;

/** The packaged jar on loopback, with an empty embedded database and its owner signed in. */
final class PackagedServer implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final String PASSWORD = "benchmark-password";

    private final Path data = Files.createTempDirectory(Path.of("target"), "benchmark-data");
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .cookieHandler(new CookieManager())
            .build();
    private final String address;
    private final Process process;
    private String token = "";
    private String csrf;

    PackagedServer(String... jvmOptions) throws IOException, InterruptedException {
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        address = "http://127.0.0.1:" + port;
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var launch = new ProcessBuilder(java, "-Xmx256m", "-jar", "target/quarkus-app/quarkus-run.jar");
        launch.command().addAll(1, List.of(jvmOptions));
        launch.environment()
                .putAll(Map.of(
                        "QUARKUS_HTTP_HOST",
                        "127.0.0.1",
                        "QUARKUS_HTTP_PORT",
                        Integer.toString(port),
                        "TABLEWRIGHT_DATA",
                        data.toAbsolutePath().toString(),
                        "TABLEWRIGHT_OWNER_NAME",
                        "Owner",
                        "TABLEWRIGHT_OWNER_PASSWORD",
                        PASSWORD));
        process = launch.redirectErrorStream(true)
                .redirectOutput(Path.of("target", "benchmark-server.log").toFile())
                .start();
        csrf = csrfOf(firstPage());
        form("/sign-in", "name=Owner&password=" + PASSWORD);
        csrf = csrfOf(page("/account"));
        token = api("/api/tokens", Map.of("name", "Owner", "password", PASSWORD))
                .get("token")
                .asText();
    }

    private String firstPage() throws IOException, InterruptedException {
        while (process.isAlive()) {
            try {
                return page("/sign-in");
            } catch (ConnectException stillStarting) {
                Thread.sleep(200);
            }
        }
        throw new IllegalStateException("The server did not start: see target/benchmark-server.log");
    }

    String page(String path) throws IOException, InterruptedException {
        return send(request(path).header("Accept", "text/html"));
    }

    /** Reads a stream of events up to the end of the first, and hangs up. */
    String firstEvent(String path) throws IOException, InterruptedException {
        var request = request(path).header("Accept", "text/event-stream").build();
        try (var lines = http.send(request, HttpResponse.BodyHandlers.ofLines()).body()) {
            return lines.takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
        }
    }

    String form(String path, String fields) throws IOException, InterruptedException {
        return send(request(path)
                .headers(
                        "X-CSRF-Token",
                        csrf,
                        "Content-Type",
                        "application/x-www-form-urlencoded",
                        "Idempotency-Key",
                        UUID.randomUUID().toString())
                .POST(HttpRequest.BodyPublishers.ofString(fields)));
    }

    JsonNode api(String path, Object body) throws IOException, InterruptedException {
        return JSON.readTree(send(request(path)
                .headers("Authorization", "Bearer " + token, "Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))));
    }

    String upload(String path, String file) throws IOException, InterruptedException {
        return send(request(path)
                .headers("Authorization", "Bearer " + token, "Content-Type", "application/octet-stream")
                .POST(HttpRequest.BodyPublishers.ofString(file)));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(address + path));
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        var response = http.send(request.build(), HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() >= 400) {
            throw new IllegalStateException(response.statusCode() + " from " + response.uri() + ": " + response.body());
        }
        return response.body();
    }

    private static String csrfOf(String page) {
        return Html.find(page, "name=\"csrf-token\" content=\"(\\w+)\"");
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
