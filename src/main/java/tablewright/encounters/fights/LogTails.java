package tablewright.encounters.fights;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import tablewright.encounters.fights.live.Entry;
import tablewright.encounters.fights.views.LogLine;
import tablewright.platform.api.Restored;

/** Keeps the ends of fights' logs, each for one revision of the DM's, so that a command need only add its lines. */
@ApplicationScoped
class LogTails {
    private static final int MOST_KEPT = 1000;

    private final Cache<Key, Tail> kept = Caffeine.newBuilder()
            .maximumSize(MOST_KEPT)
            .expireAfterAccess(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();

    @Inject
    FightLog log;

    private record Key(long fightId, boolean forDm) {}

    private record Tail(long revision, List<LogLine> lines) {}

    /** At least as new as the revision. */
    List<LogLine> since(long fightId, long revision, boolean forDm) {
        var key = new Key(fightId, forDm);
        var known = kept.getIfPresent(key);
        if (known != null && known.revision() == revision) return known.lines();
        var lines = List.copyOf(log.recent(fightId, forDm));
        kept.put(key, new Tail(revision, lines));
        return lines;
    }

    /**
     * For the transaction that only appends these entries and so makes this revision. Until it commits, a tail of the
     * revision before can hold nothing later. What this returns is to be run once it has committed.
     */
    Runnable extension(long fightId, long revision, List<Entry> entries) {
        var added = entries.stream()
                .flatMap(entry -> LogLine.of(entry.lines(), entry.undone(), true).stream())
                .toList();
        var longer = new HashMap<Key, Tail>();
        for (var key : List.of(new Key(fightId, true), new Key(fightId, false))) {
            var known = kept.getIfPresent(key);
            if (known == null || known.revision() != revision - 1) continue;
            var lines = new ArrayList<>(known.lines());
            added.stream().filter(line -> key.forDm() || !line.secret()).forEach(lines::add);
            longer.put(key, new Tail(revision, List.copyOf(FightLog.endOf(lines))));
        }
        return () -> kept.putAll(longer);
    }

    void forget(@Observes Restored restored) {
        kept.invalidateAll();
    }
}
