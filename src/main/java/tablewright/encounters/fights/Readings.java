package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;

/** Keeps the last reading of each fight in play. It is compared with the row at each use, so it is never stale. */
@ApplicationScoped
class Readings {
    private static final int MOST_STORED_CHARACTERS = 4_000_000;

    private final Cache<Long, Reading> kept = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofMinutes(1))
            .maximumWeight(MOST_STORED_CHARACTERS)
            .<Long, Reading>weigher((fightId, reading) -> reading.size())
            .build();

    private final Rosters rosters;

    Readings(Rosters rosters) {
        this.rosters = rosters;
    }

    Reading of(FightRow row) {
        var company = rosters.of(row);
        return kept.asMap()
                .compute(
                        row.id,
                        (fightId, known) -> known != null && known.isOf(row)
                                ? known
                                : new Reading(row.rosterKey, row.progress, company, row.progress()));
    }
}
