package tablewright.encounters.fights;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Company;
import tablewright.encounters.fights.live.Progress;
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
    private @Nullable Scene scene;
    private volatile long readAt = -1;

    record Stored(
            String name,
            String rosterKey,
            String progress,
            @Nullable String result) {
        static Stored in(FightRow row) {
            return new Stored(row.name, row.rosterKey, row.progress, row.result);
        }
    }

    Reading(Stored stored, Company company) {
        this.stored = stored;
        this.company = company;
        this.progress = StoredJson.read(stored.progress(), Progress.class);
    }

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
        if (scene == null) scene = Scene.of(company, progress);
        return of.apply(scene);
    }
}
