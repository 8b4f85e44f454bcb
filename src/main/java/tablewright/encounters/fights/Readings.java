package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.persistence.EntityManager;
import java.util.function.Supplier;
import tablewright.encounters.fights.live.Company;
import tablewright.platform.api.Latest;
import tablewright.platform.api.Restored;

/** Keeps the last reading of the fights that were used last, and checks it against the database at each use. */
@ApplicationScoped
class Readings {
    /** Enough for the moment in which a table's screens ask. Kept longer, they cost more to collect than to read. */
    private static final int MOST_KEPT = 20;

    private final Latest<Long, Reading> kept = new Latest<>(MOST_KEPT);
    private final EntityManager database;
    private final Rosters rosters;

    Readings(EntityManager database, Rosters rosters) {
        this.database = database;
        this.rosters = rosters;
    }

    /** At least as new as this revision of the DM's, which every change to the fight raises. */
    Reading since(long fightId, long revision) {
        var known = kept.get(fightId);
        if (known != null && known.wasReadAt(revision)) return known;
        var stored = database.createQuery(
                        "select name, rosterKey, progress, result from fight where id = ?1", Reading.Stored.class)
                .setParameter(1, fightId)
                .getSingleResult();
        var reading = of(fightId, stored, () -> rosters.of(stored.rosterKey(), stored.result() != null));
        keep(fightId, revision, reading);
        return reading;
    }

    Reading of(FightRow row) {
        return of(row.id, Reading.Stored.in(row), () -> rosters.of(row));
    }

    private Reading of(long fightId, Reading.Stored stored, Supplier<Company> company) {
        var known = kept.get(fightId);
        return known != null && known.stored().equals(stored) ? known : new Reading(stored, company.get());
    }

    /** The database has held this state after it had shown that revision. */
    void keep(long fightId, long revision, Reading reading) {
        reading.readAt(revision);
        kept.put(fightId, reading);
    }

    void forget(@Observes Restored restored) {
        kept.clear();
    }
}
