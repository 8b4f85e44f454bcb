package tablewright.encounters.fights;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.views.LogLine;
import tablewright.encounters.fights.views.Scene;
import tablewright.play.api.StoredJson;

/**
 * One stored state of a fight, opened. After each command every screen at the table asks for it, and the next command
 * starts from it, so they share the work. A fight's objects are not made for several threads, hence the lock.
 */
final class Reading {
    private final Stored stored;
    private final Company company;
    private final Progress progress;
    private final Scene scene;
    private final Map<Boolean, Log> logs = new HashMap<>();
    private volatile long readAt = -1;

    record Stored(String name, String rosterKey, String progress) {}

    private record Log(long revision, List<LogLine> lines) {}

    Reading(Stored stored, Company company) {
        this.stored = stored;
        this.company = company;
        this.progress = StoredJson.read(stored.progress(), Progress.class);
        this.scene = Scene.of(company, progress);
    }

    /** Notes that the database held this state after it had shown that revision. */
    void readAt(long revision) {
        readAt = revision;
    }

    boolean wasReadAt(long revision) {
        return readAt == revision;
    }

    Stored stored() {
        return stored;
    }

    Company company() {
        return company;
    }

    Progress progress() {
        return progress;
    }

    /** The scene must not outlive the call. */
    synchronized <V> V view(Function<Scene, V> of) {
        return of.apply(scene);
    }

    /** The end of the DM's log or the players', read once for each of their revisions. */
    synchronized List<LogLine> log(boolean forDm, long revision, Supplier<List<LogLine>> read) {
        var known = logs.get(forDm);
        if (known == null || known.revision() != revision) {
            known = new Log(revision, read.get());
            logs.put(forDm, known);
        }
        return known.lines();
    }
}
