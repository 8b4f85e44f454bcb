package tablewright.exchange.campaigns;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import tablewright.campaigns.api.tables.References;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.rows.BadRow;

/** The ids and keys that a file's rows have, and those that they get. Ids are kept in arrays: there may be a million. */
final class NewIds implements References {
    private final Map<String, Numbers> numbers = new HashMap<>();
    private final Map<String, Map<String, String>> keys = new HashMap<>();

    /** One table's ids, old and new at the same places. */
    static final class Numbers {
        private long[] old = new long[16];
        private long[] given = new long[0];
        private int count;
        private int givenCount;

        /** The order of ids is that of logs and ledgers, and new ones are given in the order of the rows. */
        void meet(long id) {
            if (id <= (count == 0 ? 0 : old[count - 1]))
                throw new BadRow("has an id that is not above the one before it");
            if (count == old.length) old = Arrays.copyOf(old, count + count / 2);
            old[count++] = id;
        }

        void give(long id) {
            if (givenCount == 0) given = new long[count];
            given[givenCount++] = id;
        }

        private OptionalLong find(long id) {
            int place = Arrays.binarySearch(old, 0, count, id);
            if (place >= givenCount) throw new IllegalStateException("A table is needed before it has been imported");
            return place < 0 ? OptionalLong.empty() : OptionalLong.of(given[place]);
        }
    }

    Numbers of(String table) {
        return numbers.computeIfAbsent(table, it -> new Numbers());
    }

    void meetKey(String table, String key) {
        // By its hash, as a file's key may be of any length.
        keys.computeIfAbsent(table, it -> new HashMap<>()).put(Secrets.hash(key), Secrets.random());
    }

    @Override
    public long link(String table, long id) {
        return of(table).find(id).orElseThrow(() -> missing(table));
    }

    @Override
    public long mention(String table, long id) {
        return of(table).find(id).orElse(-Math.abs(id));
    }

    @Override
    public String key(String table, String key) {
        String given = keys.getOrDefault(table, Map.of()).get(Secrets.hash(key));
        if (given == null) throw missing(table);
        return given;
    }

    private static BadRow missing(String table) {
        return new BadRow("refers to a row of " + table + " that is not in the file");
    }
}
