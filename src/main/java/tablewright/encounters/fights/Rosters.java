package tablewright.encounters.fights;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.UUID;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Roster;
import tablewright.platform.api.Latest;
import tablewright.play.api.StoredJson;

/**
 * Stores rosters, and keeps those in use worked out. A changed roster gets a new random key, so what is kept under a
 * key is never out of date, whatever is rolled back or done by another server.
 */
@ApplicationScoped
class Rosters {
    /** Counted in stat blocks, which are most of a roster's size: about 25 KB each, with their sheets. */
    private static final int MOST_KEPT = 1800;

    /** A fight that is over is only looked at now and then. */
    private static final int MOST_FINISHED = 12;

    private final Cache<String, Company> kept = Caffeine.newBuilder()
            .maximumWeight(MOST_KEPT)
            .<String, Company>weigher((key, company) -> company.roster().kinds().size())
            .build();

    private final Latest<String, Company> finished = new Latest<>(MOST_FINISHED);
    private final EntityManager database;

    Rosters(EntityManager database) {
        this.database = database;
    }

    Company of(FightRow fight) {
        return of(fight.rosterKey, fight.result != null);
    }

    Company of(String key, boolean over) {
        var company = kept.getIfPresent(key);
        if (company != null && !over) return company;
        if (company == null) company = finished.get(key);
        if (company == null) {
            company = new Company(StoredJson.readToKeep(database.find(RosterRow.class, key).roster, Roster.class));
        }
        if (over) retire(key, company);
        else kept.put(key, company);
        return company;
    }

    void retire(String key, Company company) {
        kept.invalidate(key);
        finished.put(key, company);
    }

    /** The earlier roster stays, for a reader who has just read its key. */
    void replace(FightRow fight, Roster roster) {
        var row = new RosterRow();
        row.id = UUID.randomUUID().toString();
        row.fightId = fight.id;
        row.roster = StoredJson.write(roster);
        row.persist();
        fight.rosterKey = row.id;
    }
}
