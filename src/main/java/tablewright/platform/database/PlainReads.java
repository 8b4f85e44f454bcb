package tablewright.platform.database;

import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.hibernate.JDBCException;
import org.hibernate.resource.jdbc.spi.StatementInspector;

/**
 * Reads in plain JDBC, for the few queries that every request or timer runs: Hibernate's session costs as much as they
 * do. In a transaction they use its connection, but see no change that Hibernate has yet to flush.
 */
@Singleton
public class PlainReads {
    /** The time that H2 takes over a list grows with the square of its length. */
    private static final int LONGEST_LIST = 100;

    private final DataSource database;
    private final List<StatementInspector> inspectors;

    /** Makes a value of the current row. */
    public interface Reader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Whoever counts Hibernate's statements is shown these too. */
    PlainReads(DataSource database, @PersistenceUnitExtension Instance<StatementInspector> inspectors) {
        this.database = database;
        this.inspectors = inspectors.stream().toList();
    }

    public <T> List<T> list(String sql, List<?> parameters, Reader<T> reader) {
        inspectors.forEach(inspector -> inspector.inspect(sql));
        try (var connection = database.getConnection();
                var query = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.size(); i++) query.setObject(i + 1, parameters.get(i));
            try (var rows = query.executeQuery()) {
                var values = new ArrayList<T>();
                while (rows.next()) values.add(reader.read(rows));
                return values;
            }
        } catch (SQLException failure) {
            throw new JDBCException("A query failed", failure, sql);
        }
    }

    /** For any number of keys. {@code sql} ends in {@code IN}, and {@code parameters} are those before it. */
    public <T> List<T> among(String sql, List<?> parameters, List<?> keys, Reader<T> reader) {
        var values = new ArrayList<T>();
        for (int from = 0; from < keys.size(); from += LONGEST_LIST) {
            var batch = keys.subList(from, Math.min(keys.size(), from + LONGEST_LIST));
            var all = new ArrayList<Object>(parameters);
            all.addAll(batch);
            values.addAll(list(sql + " (?" + ", ?".repeat(batch.size() - 1) + ")", all, reader));
        }
        return values;
    }
}
