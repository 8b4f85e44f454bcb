package tablewright.platform.api.rows;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Where archives lie while they are written or read. It is in the data folder, as the system's own may be memory. */
@Singleton
public class Scratch {
    private static final Duration LONGEST_USE = Duration.ofHours(6);

    private final Path folder;

    public Scratch(@ConfigProperty(name = "tablewright.data") String data) {
        folder = Path.of(data, "scratch");
    }

    /** An empty file, which the caller removes. */
    public Path file() throws IOException {
        return Files.createTempFile(Files.createDirectories(folder), "archive", ".zip");
    }

    Path folder() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(folder), "unpacked");
    }

    /** Fills a file with an upload, whose size the server has limited already. */
    public static void receive(InputStream upload, Path file) throws IOException {
        try (var out = Files.newOutputStream(file)) {
            upload.transferTo(out);
        }
    }

    /** What a server that was killed has left behind. Anything younger may be another instance's. */
    @Scheduled(every = "1h", delayed = "1m")
    void sweep() throws IOException {
        sweep(folder, "*");
    }

    /** Removes the matching files that nobody can still be working on. */
    public static void sweep(Path folder, String glob) throws IOException {
        if (!Files.isDirectory(folder)) return;
        var cutoff = Instant.now().minus(LONGEST_USE);
        try (var found = Files.newDirectoryStream(folder, glob)) {
            for (var path : found) {
                if (Files.getLastModifiedTime(path).toInstant().isBefore(cutoff)) remove(path);
            }
        }
    }

    static void remove(Path tree) throws IOException {
        try (var paths = Files.walk(tree)) {
            for (var path : paths.sorted(Comparator.reverseOrder()).toList()) Files.deleteIfExists(path);
        }
    }
}
