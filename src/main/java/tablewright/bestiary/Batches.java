package tablewright.bestiary;

import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.function.Function;
import org.hibernate.Session;

/** Inserts an import's rows in batches, which Hibernate cannot do while the database numbers them. */
final class Batches {
    private static final int AT_ONCE = 100;

    private Batches() {}

    static <T> void run(EntityManager database, String statement, List<T> rows, Function<T, List<Object>> values) {
        if (rows.isEmpty()) return;
        database.flush();
        database.unwrap(Session.class).doWork(connection -> {
            try (var insert = connection.prepareStatement(statement)) {
                int count = 0;
                for (var row : rows) {
                    int place = 1;
                    for (var value : values.apply(row)) insert.setObject(place++, value);
                    insert.addBatch();
                    if (++count % AT_ONCE == 0 || count == rows.size()) insert.executeBatch();
                }
            }
        });
    }
}
