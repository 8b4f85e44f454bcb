package tablewright.benchmarks.drills;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.benchmarks.ServerProcess;

/** The manual's proxy, on loopback and without its certificate, in front of two servers. */
final class Nginx implements AutoCloseable {
    final String address;
    private final Process process;

    Nginx(String program, Path folder, int port, ServerProcess first, ServerProcess second) throws IOException {
        address = "http://127.0.0.1:" + port;
        Files.createDirectories(folder);
        var site = Files.readString(Path.of("docker", "nginx.conf"))
                .replace("127.0.0.1:8081", URI.create(first.address()).getAuthority())
                .replace("127.0.0.1:8082", URI.create(second.address()).getAuthority())
                .replace("listen 443 ssl http2", "listen 127.0.0.1:" + port)
                .replaceAll("ssl_certificate.*", "");
        var temporary = Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                .map(kind -> kind + "_temp_path " + kind + ";\n")
                .collect(Collectors.joining());
        var configuration = Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; master_process off; pid pid; events {}\nhttp {\n" + temporary + site + "}\n");
        process = new ProcessBuilder(program, "-p", folder.toString(), "-e", "stderr", "-c", configuration.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(folder.resolve("pid")));
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().join();
    }
}
