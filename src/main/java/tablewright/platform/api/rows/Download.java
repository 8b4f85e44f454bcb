package tablewright.platform.api.rows;

import java.nio.file.Files;
import java.io.IOException;
import jakarta.ws.rs.core.Response;

import java.nio.file.OpenOption;
import java.nio.file.Path;

/** Sends an archive to be saved. */
public final class Download {
    public static final String ZIP = "application/zip";

    private Download() {}

    /** {@code name} holds nothing that a header would need to escape. */
    public static Response of(Path file, String name, OpenOption... options) throws IOException {
        long size = Files.size(file);
        return Response.ok(Files.newInputStream(file, options), ZIP)
                .header("Content-Length", size)
                .header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .build();
    }
}
