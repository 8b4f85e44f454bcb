package tablewright.characters.history;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.characters.PlayerCharacter;
import tablewright.characters.Status;

/** The parts of a character's row that a change can touch. Each is null where that change left it alone. */
record Snapshot(
        @Nullable String facts,
        @Nullable Health health,
        @Nullable Integer experience,
        @Nullable Integer awardedLevel,
        @Nullable Status status) {

    static final Snapshot NOTHING = new Snapshot(null, null, null, null, null);

    record Health(String vitals, int fullHitPoints) {}

    static Snapshot of(PlayerCharacter row) {
        return new Snapshot(
                row.facts, new Health(row.vitals, row.fullHitPoints), row.experience, row.awardedLevel, row.status);
    }

    /** Only the parts that differ in the other. */
    Snapshot unlike(Snapshot other) {
        return new Snapshot(
                unless(facts, other.facts),
                unless(health, other.health),
                unless(experience, other.experience),
                unless(awardedLevel, other.awardedLevel),
                unless(status, other.status));
    }

    boolean holdsFor(PlayerCharacter row) {
        return unlike(of(row)).equals(NOTHING);
    }

    boolean overlaps(Snapshot other) {
        return (facts != null && other.facts != null)
                || (health != null && other.health != null)
                || (experience != null && other.experience != null)
                || (awardedLevel != null && other.awardedLevel != null)
                || (status != null && other.status != null);
    }

    /** Whether it has a part that a fight counts on. */
    boolean concernsFights() {
        return facts != null || health != null || status != null;
    }

    void restore(PlayerCharacter row) {
        if (facts != null) {
            row.facts = facts;
            row.factsVersion++;
        }
        if (health != null) {
            row.vitals = health.vitals();
            row.fullHitPoints = health.fullHitPoints();
        }
        if (experience != null) row.experience = experience;
        if (awardedLevel != null) row.awardedLevel = awardedLevel;
        if (status != null) row.status = status;
    }

    private static <T> @Nullable T unless(@Nullable T part, @Nullable T same) {
        return Objects.equals(part, same) ? null : part;
    }
}
