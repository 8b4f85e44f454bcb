package tablewright.platform.api.rows;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Adds rows to one table in batches, inside the connection's transaction. {@link #flush} sends the last. */
public final class Inserts implements AutoCloseable {
    private static final int MOST_ROWS = 500;
    private static final int MOST_BYTES = 1 << 20;

    private final List<String> columns;
    private final PreparedStatement insert;
    private final @Nullable LongConsumer newIds;
    private int rows;
    private long bytes;

    private Inserts(Connection database, SqlTable table, @Nullable LongConsumer newIds) throws SQLException {
        this.newIds = newIds;
        columns = table.columns().keySet().stream()
                .filter(it -> newIds == null || !table.key().contains(it))
                .toList();
        insert = database.prepareStatement(
                "INSERT INTO %s (%s) VALUES (%s)"
                        .formatted(table.name(), String.join(", ", columns), SqlTable.marks(columns.size())),
                newIds == null ? Statement.NO_GENERATED_KEYS : Statement.RETURN_GENERATED_KEYS);
    }

    /** The rows keep their keys. */
    public static Inserts asTheyAre(Connection database, SqlTable table) throws SQLException {
        return new Inserts(database, table, null);
    }

    /** The database numbers the rows, and {@code newIds} hears those numbers in order. */
    public static Inserts renumbered(Connection database, SqlTable table, LongConsumer newIds) throws SQLException {
        return new Inserts(database, table, newIds);
    }

    public void add(Row row) throws SQLException {
        for (int i = 0; i < columns.size(); i++) insert.setObject(i + 1, row.get(columns.get(i)));
        insert.addBatch();
        rows++;
        bytes += row.size();
        if (rows >= MOST_ROWS || bytes >= MOST_BYTES) flush();
    }

    public void flush() throws SQLException {
        if (rows == 0) return;
        insert.executeBatch();
        if (newIds != null) {
            try (var ids = insert.getGeneratedKeys()) {
                for (int i = 0; i < rows; i++) {
                    if (!ids.next()) throw new SQLException("The database did not number every row of a batch");
                    newIds.accept(ids.getLong(1));
                }
            }
        }
        rows = 0;
        bytes = 0;
    }

    @Override
    public void close() throws SQLException {
        insert.close();
    }
}
