package tablewright.platform.api.rows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** An archive that has been unpacked into a scratch folder, which closing it removes. */
public final class Archive implements AutoCloseable {
    private final Path folder;
    private final Manifest manifest;
    private List<String> tables;

    Archive(Path folder, Manifest manifest) {
        this.folder = folder;
        this.manifest = manifest;
        this.tables = manifest.tables();
    }

    static String fileOf(String table) {
        return "tables/" + table + ".jsonl";
    }

    public Manifest manifest() {
        return manifest;
    }

    /** A table that the archive does not have is empty. A {@link BadRow} becomes a refusal that names its place. */
    public void read(SqlTable table, Row.Sink sink) throws IOException, SQLException {
        if (!tables.contains(table.name())) return;
        try (var in = Files.newInputStream(folder.resolve(fileOf(table.name())))) {
            RowLines.read(in, table, sink);
        } catch (BadRow bad) {
            throw manifest.format().damaged(Objects.requireNonNull(bad.getMessage()));
        }
    }

    /** Inserts a table's rows as they are. */
    public void load(SqlTable table, Connection database) throws IOException, SQLException {
        try (var inserts = Inserts.asTheyAre(database, table)) {
            load(table, inserts, row -> {});
        }
    }

    /** Inserts a table's rows, each as {@code change} leaves it. Rows that the database turns down are refused. */
    public void load(SqlTable table, Inserts inserts, Consumer<Row> change) throws IOException, SQLException {
        try {
            read(table, row -> {
                change.accept(row);
                inserts.add(row);
            });
            inserts.flush();
        } catch (SQLException failure) {
            String state = Objects.toString(failure.getSQLState(), "");
            if (!state.startsWith("22") && !state.startsWith("23")) throw failure;
            String fault = state.startsWith("22")
                    ? "has a value that is too long or too large"
                    : "repeats another, or refers to one that is not there";
            throw manifest.format().damaged("a row of " + table.name() + " " + fault + ".");
        }
    }

    /** Refuses rows that would otherwise be dropped in silence. */
    void requireTablesOf(Schema schema) throws IOException {
        for (String table : tables) {
            if (!schema.tables().containsKey(table) && Files.size(folder.resolve(fileOf(table))) > 0) {
                throw manifest.format().damaged("it has the unknown table “" + table + "”.");
            }
        }
    }

    /** From now on its rows are those of this database. */
    void replaceWith(Connection database) throws IOException, SQLException {
        var schema = Schema.of(database);
        for (var table : schema.tables().values()) {
            try (var out = Files.newOutputStream(folder.resolve(fileOf(table.name())))) {
                RowLines.write(out, database, table, SqlTable.ALL, row -> {});
            }
        }
        tables = List.copyOf(schema.tables().keySet());
    }

    Path folder() {
        return folder;
    }

    @Override
    public void close() throws IOException {
        Scratch.remove(folder);
    }
}
