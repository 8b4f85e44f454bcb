package tablewright.encounters.fights;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import tablewright.platform.api.Restored;

/** Keeps the last reading of each fight in play, and checks it against the database at each use. */
@ApplicationScoped
class Readings {
    private static final int MOST_STORED_CHARACTERS = 4_000_000;

    private final Cache<Long, Reading> kept = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(1))
            .maximumWeight(MOST_STORED_CHARACTERS)
            .<Long, Reading>weigher(
                    (fightId, reading) -> reading.stored().progress().length())
            .build();

    private final EntityManager database;
    private final Rosters rosters;

    Readings(EntityManager database, Rosters rosters) {
        this.database = database;
        this.rosters = rosters;
    }

    /** At least as new as this revision of the DM's, which every change to the fight raises. */
    Reading since(long fightId, long revision) {
        var known = kept.getIfPresent(fightId);
        if (known != null && known.wasReadAt(revision)) return known;
        var stored = database.createQuery(
                        "select name, rosterKey, progress from fight where id = ?1", Reading.Stored.class)
                .setParameter(1, fightId)
                .getSingleResult();
        var reading = of(fightId, stored);
        reading.readAt(revision);
        return reading;
    }

    Reading of(FightRow row) {
        return of(row.id, new Reading.Stored(row.name, row.rosterKey, row.progress));
    }

    private Reading of(long fightId, Reading.Stored stored) {
        var company = rosters.of(stored.rosterKey());
        return kept.asMap()
                .compute(
                        fightId,
                        (id, known) ->
                                known != null && known.stored().equals(stored) ? known : new Reading(stored, company));
    }

    void forget(@Observes Restored restored) {
        kept.invalidateAll();
    }
}
