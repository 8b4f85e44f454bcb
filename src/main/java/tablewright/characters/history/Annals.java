package tablewright.characters.history;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Happening;
import tablewright.platform.api.Among;
import tablewright.platform.api.Refusal;

/** Reads the history as one viewer may know it: a player knows what is no secret of their own characters'. */
@ApplicationScoped
public class Annals {
    @Inject
    EntityManager database;

    /**
     * The newest first: of one character, or else of all that the viewer controls.
     *
     * @param played the ids of the viewer's characters
     * @param before an entry's id
     */
    public List<Happening> recent(
            Membership viewer, Collection<Long> played, @Nullable Long characterId, @Nullable Long before, int most) {
        long below = Objects.requireNonNullElse(before, Long.MAX_VALUE);
        return seen(
                entries(viewer, whose(viewer, played, characterId), "e.id < :id order by e.id desc", below, most),
                viewer,
                played);
    }

    /** The scenes that wait for somebody, the oldest first. */
    public List<Happening> waiting(Membership viewer, Collection<Long> played, @Nullable Long characterId) {
        var which = "e.id > :id and e.state = WAITING order by e.id";
        return seen(entries(viewer, whose(viewer, played, characterId), which, 0, Integer.MAX_VALUE), viewer, played);
    }

    private static @Nullable Collection<Long> whose(Membership viewer, Collection<Long> played, @Nullable Long one) {
        if (one != null) return List.of(one);
        return viewer.isDm() ? null : played;
    }

    public Happening one(Membership viewer, Collection<Long> played, long id) {
        return entry(viewer, played, id).seenBy(viewer, played);
    }

    /** Refuses one that the viewer may not know of exactly as one that does not exist. */
    public HistoryEntry entry(Membership viewer, Collection<Long> played, long id) {
        return entries(viewer, whose(viewer, played, null), "e.id = :id", id, 1).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("The history has no such entry."));
    }

    public long countWaiting(long campaignId) {
        return database.createQuery(
                        "select count(*) from history_entry e where e.campaignId = ?1 and e.state = WAITING",
                        Long.class)
                .setParameter(1, campaignId)
                .getSingleResult();
    }

    private static List<Happening> seen(List<HistoryEntry> entries, Membership viewer, Collection<Long> played) {
        return entries.stream().map(it -> it.seenBy(viewer, played)).toList();
    }

    /** {@code whose} is null for everyone's, and {@code which} ends the query and compares with {@code id}. */
    private List<HistoryEntry> entries(
            Membership viewer, @Nullable Collection<Long> whose, String which, long id, int most) {
        var text = "from history_entry e where e.campaignId = :campaign and "
                + (viewer.isDm() ? "" : "e.secret = false and ")
                + (whose == null
                        ? ""
                        : "exists (select 1 from history_part p where p.entryId = e.id and p.characterId in :among) and ")
                + which;
        var query = whose == null
                ? database.createQuery(text, HistoryEntry.class)
                : Among.query(database, text, HistoryEntry.class, whose);
        return query.setParameter("campaign", viewer.campaignId())
                .setParameter("id", id)
                .setMaxResults(most)
                .getResultList();
    }
}
