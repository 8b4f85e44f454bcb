package tablewright.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The packaged jar as a process on loopback, with a 256 MB heap. It can be stopped and started on the same data. */
public final class ServerProcess implements AutoCloseable {
    public static final String OWNER = "Owner";
    public static final String PASSWORD = "benchmark-password";
    private static final Duration LONGEST_START = Duration.ofMinutes(3);

    private final Path folder;
    private final int port;
    private final Map<String, String> settings = new HashMap<>();
    private final List<String> jvmOptions = new ArrayList<>(List.of("-Xmx256m"));
    private Path jar = Path.of("target", "quarkus-app", "quarkus-run.jar");
    private Process process;

    /** Its data and its log go into the folder. */
    public ServerProcess(Path folder, int port) throws IOException {
        this.folder = Files.createDirectories(folder).toAbsolutePath();
        this.port = port;
        settings.put("QUARKUS_HTTP_HOST", "127.0.0.1");
        settings.put("QUARKUS_HTTP_PORT", Integer.toString(port));
        settings.put("TABLEWRIGHT_DATA", data().toString());
        settings.put("TABLEWRIGHT_OWNER_NAME", OWNER);
        settings.put("TABLEWRIGHT_OWNER_PASSWORD", PASSWORD);
    }

    public static int freePort() throws IOException {
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    public ServerProcess with(Map<String, String> variables) {
        settings.putAll(variables);
        return this;
    }

    public ServerProcess withJvmOptions(List<String> options) {
        jvmOptions.addAll(options);
        return this;
    }

    public ServerProcess withJar(Path other) {
        jar = other;
        return this;
    }

    public static String jdkTool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** Returns at once, and begins a new log. */
    public ServerProcess launch() throws IOException {
        var launch =
                new ProcessBuilder(jdkTool("java"), "-jar", jar.toAbsolutePath().toString());
        launch.command().addAll(1, jvmOptions);
        // A shell that is set up for a real server must not lead this one to its database.
        launch.environment().keySet().removeIf(name -> name.startsWith("TABLEWRIGHT_"));
        launch.environment().putAll(settings);
        process = launch.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("server.log").toFile())
                .start();
        return this;
    }

    /** Returns once it is ready. */
    public ServerProcess start() throws IOException, InterruptedException {
        launch();
        var deadline = Instant.now().plus(LONGEST_START);
        while (!log().contains("Tablewright is ready")) {
            if (!process.isAlive() || Instant.now().isAfter(deadline)) {
                kill();
                throw new IllegalStateException("The server did not start:\n" + log());
            }
            Thread.sleep(50);
        }
        return this;
    }

    public String address() {
        return "http://127.0.0.1:" + port;
    }

    public Path data() {
        return folder.resolve("data");
    }

    /** What it has printed since it was last launched. */
    public String log() throws IOException {
        return new String(Files.readAllBytes(folder.resolve("server.log")), UTF_8);
    }

    public Process process() {
        return process;
    }

    /** As {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    public void stop() {
        if (process == null) return;
        process.destroy();
        process.onExit().join();
    }

    @Override
    public void close() {
        stop();
    }
}
