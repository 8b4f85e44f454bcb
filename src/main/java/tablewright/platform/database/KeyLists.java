package tablewright.platform.database;

import jakarta.persistence.EntityManager;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/**
 * Runs a query for any number of keys. Hibernate translates a query with a list parameter anew each time, so this
 * spells the list out, in one of a few lengths whose plans are kept.
 */
public final class KeyLists {
    /** The time that H2 takes over a list grows with the square of its length. */
    private static final int LONGEST = 128;

    private KeyLists() {}

    /** {@code query} ends in {@code in}, and has no parameters of its own. */
    public static <T> List<T> select(EntityManager database, String query, Class<T> row, List<?> keys) {
        var rows = new ArrayList<T>();
        for (int from = 0; from < keys.size(); from += LONGEST) {
            var batch = keys.subList(from, Math.min(keys.size(), from + LONGEST));
            int length = Integer.highestOneBit(2 * batch.size() - 1);
            var marks = new StringJoiner(", ", query + " (", ")");
            for (int i = 1; i <= length; i++) marks.add("?" + i);
            var select = database.createQuery(marks.toString(), row);
            for (int i = 0; i < length; i++) select.setParameter(i + 1, batch.get(i % batch.size()));
            rows.addAll(select.getResultList());
        }
        return rows;
    }
}
