package tablewright.platform.api;

import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A query with {@code in :among}. Hibernate translates a query anew each time that a list is bound to it, so this gives
 * each value a parameter of its own, and repeats the last so that only a few lengths occur.
 */
public final class Among {
    private static final String LIST = "in :among";
    private static final List<String> NAMES =
            IntStream.range(0, 64).mapToObj(it -> "among" + it).toList();
    private static final List<Slots> SLOTS =
            Stream.of(1, 4, 16, NAMES.size()).map(Slots::of).toList();

    private record Slots(int count, String text) {
        static Slots of(int count) {
            // Hibernate takes a lone parameter in brackets for a list too.
            var names = ":" + String.join(", :", NAMES.subList(0, count));
            return new Slots(count, count == 1 ? "= " + names : "in (" + names + ")");
        }
    }

    private Among() {}

    /** Its other parameters must have names too. */
    public static <T> TypedQuery<T> query(EntityManager database, String text, Class<T> type, Collection<?> values) {
        if (values.isEmpty() || values.size() > NAMES.size()) {
            return database.createQuery(text, type).setParameter("among", values);
        }
        var slots = SLOTS.stream()
                .filter(it -> it.count() >= values.size())
                .findFirst()
                .orElseThrow();
        var query = database.createQuery(text.replace(LIST, slots.text()), type);
        var given = values.toArray();
        for (int i = 0; i < slots.count(); i++) {
            query.setParameter(NAMES.get(i), given[Math.min(i, given.length - 1)]);
        }
        return query;
    }
}
