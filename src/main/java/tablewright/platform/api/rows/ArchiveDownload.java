package tablewright.platform.api.rows;

import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import tablewright.platform.api.Download;

/** Sends an archive to be saved, straight from the disk. */
public final class ArchiveDownload {
    public static final String ZIP = "application/zip";

    private ArchiveDownload() {}

    /** With its length, so that a download which breaks off is known to have failed. */
    public static Response of(String title, Path file, OpenOption... options) throws IOException {
        long size = Files.size(file);
        return Response.fromResponse(Download.of(title, "zip", ZIP, Files.newInputStream(file, options)))
                .header("Content-Length", size)
                .build();
    }
}
