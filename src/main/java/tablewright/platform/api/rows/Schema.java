package tablewright.platform.api.rows;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.sql.DataSource;

/**
 * What the migrations have made of a database. It is asked of the database, so a new table needs no code here.
 *
 * @param version that of the latest migration
 * @param tables by name, each after those that it refers to
 */
public record Schema(int version, Map<String, SqlTable> tables) {
    private static final String HISTORY = "flyway_schema_history";

    public static Schema of(DataSource source) throws SQLException {
        try (var database = source.getConnection()) {
            return of(database);
        }
    }

    public static Schema of(Connection database) throws SQLException {
        int version = versionOf(database);
        var found = new TreeMap<String, SqlTable>();
        try (var listed = database.getMetaData()
                .getTables(database.getCatalog(), database.getSchema(), null, new String[] {"TABLE", "BASE TABLE"})) {
            while (listed.next()) {
                String name = listed.getString("TABLE_NAME");
                if (!name.equals(HISTORY)) found.put(name, describe(database, name));
            }
        }
        var ordered = new LinkedHashMap<String, SqlTable>();
        while (!found.isEmpty()) {
            var next = found.values().stream()
                    .filter(it -> ordered.keySet().containsAll(it.references().values()))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("Foreign keys form a circle among " + found.keySet()));
            ordered.put(next.name(), found.remove(next.name()));
        }
        return new Schema(version, ordered);
    }

    /** Zero before the first migration. */
    public static int versionOf(Connection database) throws SQLException {
        int latest = 0;
        try (var query = database.prepareStatement(
                        "SELECT version FROM " + HISTORY + " WHERE success AND version IS NOT NULL");
                var found = query.executeQuery()) {
            while (found.next()) latest = Math.max(latest, Integer.parseInt(found.getString(1)));
        }
        return latest;
    }

    public SqlTable table(String name) {
        return Objects.requireNonNull(tables.get(name), name);
    }

    private static SqlTable describe(Connection database, String name) throws SQLException {
        var about = database.getMetaData();
        var columns = new LinkedHashMap<String, ColumnType>();
        var required = new LinkedHashSet<String>();
        try (var found = about.getColumns(database.getCatalog(), database.getSchema(), name, null)) {
            while (found.next()) {
                // The name is taken as a pattern, in which an underscore stands for any letter.
                if (!found.getString("TABLE_NAME").equals(name)) continue;
                String column = found.getString("COLUMN_NAME");
                columns.put(column, ColumnType.of(found.getInt("DATA_TYPE")));
                if (found.getInt("NULLABLE") == DatabaseMetaData.columnNoNulls) required.add(column);
            }
        }
        var key = new TreeMap<Integer, String>();
        try (var found = about.getPrimaryKeys(database.getCatalog(), database.getSchema(), name)) {
            while (found.next()) key.put(found.getInt("KEY_SEQ"), found.getString("COLUMN_NAME"));
        }
        if (key.isEmpty()) throw new IllegalStateException("The table " + name + " has no primary key");
        var references = new HashMap<String, String>();
        try (var found = about.getImportedKeys(database.getCatalog(), database.getSchema(), name)) {
            while (found.next()) references.put(found.getString("FKCOLUMN_NAME"), found.getString("PKTABLE_NAME"));
        }
        return new SqlTable(name, columns, required, List.copyOf(key.values()), references);
    }
}
