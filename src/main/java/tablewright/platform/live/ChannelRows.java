package tablewright.platform.live;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.platform.database.PlainReads;

/** The channels' revisions in the database. */
@Singleton
class ChannelRows {
    @Inject
    EntityManager database;

    @Inject
    PlainReads reads;

    /** A channel with no row is at zero. */
    Map<String, Long> read(List<String> channels) {
        var revisions = new HashMap<String, Long>();
        channels.forEach(channel -> revisions.put(channel, 0L));
        reads.among(
                        "SELECT name, revision FROM live_channel WHERE name IN",
                        List.of(),
                        channels,
                        row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(row -> revisions.put(row.getKey(), row.getValue()));
        return revisions;
    }

    /** Locks the channel, even if the step is zero. */
    void raise(String channel, long step) {
        // Changes that came first are written first, so that locks are taken in the order of the code.
        database.flush();
        // The upsert would do alone, but H2 parses a new statement for each duplicate.
        int found = database.createQuery("update LiveChannel set revision = revision + ?1 where name = ?2")
                .setParameter(1, step)
                .setParameter(2, channel)
                .executeUpdate();
        if (found > 0) return;
        database.createNativeQuery("""
                        INSERT INTO live_channel (name, revision) VALUES (?1, ?2)
                        ON DUPLICATE KEY UPDATE revision = revision + VALUES(revision)""")
                .setParameter(1, channel)
                .setParameter(2, step)
                .executeUpdate();
    }
}
