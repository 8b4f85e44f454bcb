package tablewright.platform.api.rows;

import java.io.IOException;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One row's values by column, in the forms of {@link ColumnType}. A column that is NULL has none. */
public final class Row {
    private final Map<String, Object> values = new HashMap<>();

    /** Takes rows one at a time, so that no table has to fit in memory. */
    public interface Sink {
        void accept(Row row) throws IOException, SQLException;
    }

    public @Nullable Object get(String column) {
        return values.get(column);
    }

    public Row set(String column, @Nullable Object value) {
        if (value == null) values.remove(column);
        else values.put(column, value);
        return this;
    }

    /** Of a column that cannot be NULL. */
    public long number(String column) {
        return (Long) Objects.requireNonNull(values.get(column), column);
    }

    /** Of a column that cannot be NULL. */
    public String text(String column) {
        return (String) Objects.requireNonNull(values.get(column), column);
    }

    /** The length of its texts and images together. */
    long size() {
        long size = 0;
        for (var value : values.values()) {
            if (value instanceof String text) size += text.length();
            else if (value instanceof byte[] bytes) size += bytes.length;
        }
        return size;
    }
}
