package tablewright.platform.backups;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.rows.ArchiveFormat;
import tablewright.platform.api.rows.ArchiveWriter;
import tablewright.platform.api.rows.DatabaseSnapshot;
import tablewright.platform.api.rows.Manifest;
import tablewright.platform.api.rows.Schema;
import tablewright.platform.api.rows.Scratch;
import tablewright.platform.api.rows.SqlTable;

/** The files of the backups. One gets its name only once it is whole and on the disk. */
@Singleton
class BackupFolder {
    /** A restore leaves these as they are: the built-in catalog is the release's own. */
    static final Set<String> BUILT_IN = Set.of("item", "item_change");

    /** Secrets that may have been revoked by the time of a restore, and work in progress. */
    private static final Set<String> PASSING = Set.of(
            "credential",
            "one_time_link",
            "last_restore",
            "import_preview",
            "import_part",
            "import_change",
            "import_progress");

    private static final String UNFINISHED = ".unfinished";

    final Path path;

    BackupFolder(@ConfigProperty(name = "tablewright.backups") String folder) {
        path = Path.of(folder).toAbsolutePath().normalize();
    }

    /** Fills a file, and answers with the time that it stands for. */
    interface Filler {
        Instant fill(Path file) throws IOException, SQLException;
    }

    static List<SqlTable> tablesKept(Schema schema) {
        return schema.tables().values().stream()
                .filter(it -> !BUILT_IN.contains(it.name()) && !PASSING.contains(it.name()))
                .toList();
    }

    /** Of the database as it is now, while people go on playing. */
    Backup make(DataSource source, Backup.Reason reason) throws IOException, SQLException {
        try (var snapshot = DatabaseSnapshot.of(source)) {
            return make(snapshot.database(), Schema.of(snapshot.database()), reason);
        }
    }

    /** The connection must see no change while this runs. */
    Backup make(Connection database, Schema schema, Backup.Reason reason) throws IOException, SQLException {
        var tables = tablesKept(schema);
        var manifest = Manifest.of(
                ArchiveFormat.BACKUP,
                schema,
                tables.stream().map(SqlTable::name).toList(),
                Map.of());
        return add(reason, file -> {
            try (var archive = new ArchiveWriter(file, manifest)) {
                for (var table : tables) archive.add(database, table, SqlTable.ALL, row -> {});
            }
            return manifest.created();
        });
    }

    Backup add(Backup.Reason reason, Filler filler) throws IOException, SQLException {
        // A temporary file is for its owner's eyes alone, as one with password hashes should be.
        var unfinished = Files.createTempFile(Files.createDirectories(path), "backup", UNFINISHED);
        try {
            var madeAt = filler.fill(unfinished);
            try (var file = FileChannel.open(unfinished, StandardOpenOption.WRITE)) {
                file.force(true);
            }
            return publish(unfinished, madeAt, reason);
        } finally {
            Files.deleteIfExists(unfinished);
        }
    }

    private synchronized Backup publish(Path whole, Instant madeAt, Backup.Reason reason) throws IOException {
        var time = madeAt;
        while (Files.exists(path.resolve(Backup.nameOf(time, reason)))) time = time.plusSeconds(1);
        String name = Backup.nameOf(time, reason);
        Files.move(whole, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        return find(name);
    }

    /** Newest first. */
    List<Backup> list() throws IOException {
        if (!Files.isDirectory(path)) return List.of();
        try (var files = Files.list(path)) {
            return files.map(Path::toFile)
                    .flatMap(it -> Backup.named(it.getName(), it.length()).stream())
                    .sorted(Comparator.comparing(Backup::name).reversed())
                    .toList();
        }
    }

    Backup find(String name) throws IOException {
        return list().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("There is no such backup. If several instances serve this"
                        + " database, they must share one backup folder."));
    }

    Path fileOf(Backup backup) {
        return path.resolve(backup.name());
    }

    void delete(Backup backup) throws IOException {
        Files.deleteIfExists(fileOf(backup));
    }

    /** Also removes what a server that was killed has left unfinished. */
    void rotate(int days) throws IOException {
        for (var backup : Rotation.expired(list(), days)) delete(backup);
        Scratch.sweep(path, "*" + UNFINISHED);
    }

    /** For the host, who can do something about it. */
    String explain(IOException failure) {
        return "The backup folder " + path + " cannot be written (" + failure + "). Make room on its disk, check its"
                + " permissions, or name another in TABLEWRIGHT_BACKUPS.";
    }
}
