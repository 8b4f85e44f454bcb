package tablewright.platform.api.rows;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A table as the database describes it.
 *
 * @param required the columns that cannot be NULL
 * @param key the columns of its primary key
 * @param references the table that each column with a foreign key refers to
 */
public record SqlTable(
        String name,
        Map<String, ColumnType> columns,
        Set<String> required,
        List<String> key,
        Map<String, String> references) {
    /** The clause that picks every row. */
    public static final String ALL = "WHERE 1 = 1";

    private static final int KEYS_AT_ONCE = 100;
    private static final int FETCHED_AT_ONCE = 4;

    /**
     * Reads rows in the order of their keys. H2 holds a whole result in memory, so this finds the keys first and then
     * fetches a few rows at a time.
     *
     * @param clause the SQL after the table's name: any joins, and a WHERE. A subquery would run again for every row
     *     of a snapshot on H2
     */
    public void read(Connection database, String clause, Row.Sink sink) throws SQLException, IOException {
        try (var query = database.prepareStatement("SELECT DISTINCT %s FROM %s %s ORDER BY 1"
                        .formatted(qualified(key.subList(0, 1)), name, clause));
                var found = query.executeQuery()) {
            var keys = new ArrayList<Object>();
            while (found.next()) {
                keys.add(found.getObject(1));
                if (keys.size() < KEYS_AT_ONCE) continue;
                fetch(database, keys, clause, sink);
                keys.clear();
            }
            if (!keys.isEmpty()) fetch(database, keys, clause, sink);
        }
    }

    /** For a few rows. */
    public List<Row> list(Connection database, String clause) throws SQLException, IOException {
        var rows = new ArrayList<Row>();
        read(database, clause, rows::add);
        return rows;
    }

    private void fetch(Connection database, List<Object> keys, String clause, Row.Sink sink)
            throws SQLException, IOException {
        var sql = "SELECT %s FROM %s %s AND %s IN (%s) ORDER BY %s"
                .formatted(
                        qualified(columns.keySet()),
                        name,
                        key.size() == 1 ? ALL : clause,
                        qualified(key.subList(0, 1)),
                        marks(keys.size()),
                        qualified(key));
        try (var query = database.prepareStatement(sql)) {
            query.setFetchSize(columns.containsValue(ColumnType.BYTES) ? 1 : FETCHED_AT_ONCE);
            for (int i = 0; i < keys.size(); i++) query.setObject(i + 1, keys.get(i));
            try (var found = query.executeQuery()) {
                while (found.next()) sink.accept(rowOf(found));
            }
        }
    }

    private Row rowOf(ResultSet found) throws SQLException {
        var row = new Row();
        int place = 1;
        for (var column : columns.entrySet())
            row.set(column.getKey(), column.getValue().read(found, place++));
        return row;
    }

    private String qualified(Collection<String> names) {
        return names.stream().map(it -> name + "." + it).collect(Collectors.joining(", "));
    }

    static String marks(int count) {
        return String.join(", ", Collections.nCopies(count, "?"));
    }
}
