package tablewright.platform.api.rows;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes an archive: its manifest, and then each table that this names. */
public final class ArchiveWriter implements AutoCloseable {
    /** The highest of deflate's fast levels. */
    private static final int COMPRESSION = 3;

    private final ZipOutputStream zip;

    public ArchiveWriter(Path file, Manifest manifest) throws IOException {
        var bytes = manifest.bytes();
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file)));
        zip.setLevel(COMPRESSION);
        zip.putNextEntry(new ZipEntry(Manifest.FILE));
        zip.write(bytes);
    }

    /** Adds the rows that a clause picks, as for {@link SqlTable#read}, each as {@code change} leaves it. */
    public void add(Connection database, SqlTable table, String clause, Consumer<Row> change)
            throws IOException, SQLException {
        zip.putNextEntry(new ZipEntry(Archive.fileOf(table.name())));
        RowLines.write(zip, database, table, clause, change);
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
