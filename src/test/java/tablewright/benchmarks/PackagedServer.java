package tablewright.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The packaged jar on loopback, with an empty embedded database and its owner signed in. */
final class PackagedServer implements AutoCloseable {
    private final ServerProcess process;
    private final Client owner;

    PackagedServer(String... jvmOptions) throws IOException, InterruptedException {
        process = new ServerProcess(Files.createTempDirectory(Path.of("target"), "benchmark"), ServerProcess.freePort())
                .withJvmOptions(List.of(jvmOptions))
                .start();
        owner = Client.owner(process.address());
    }

    String page(String path) throws IOException, InterruptedException {
        return owner.page(path);
    }

    /** Reads a stream of events up to the end of the first, and hangs up. */
    String firstEvent(String path) throws IOException, InterruptedException {
        try (var lines = owner.events(path)) {
            return lines.takeWhile(line -> !line.isEmpty()).collect(Collectors.joining("\n"));
        }
    }

    String form(String path, String fields) throws IOException, InterruptedException {
        return owner.form(path, fields);
    }

    JsonNode api(String path, Object body) throws IOException, InterruptedException {
        return owner.api(path, body);
    }

    String upload(String path, String file) throws IOException, InterruptedException {
        return owner.api(path, file.getBytes(UTF_8)).toString();
    }

    @Override
    public void close() {
        process.stop();
    }
}
