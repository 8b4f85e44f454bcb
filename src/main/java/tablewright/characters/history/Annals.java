package tablewright.characters.history;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;
import jakarta.persistence.EntityManager;
import tablewright.characters.api.Happening;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.campaigns.api.Membership;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;

/** Reads the history as one viewer may know it: a player knows what is no secret of their own characters'. */
@ApplicationScoped
public class Annals {
    @Inject
    EntityManager database;

    /** The newest first. {@code played} are the ids of the viewer's characters, and {@code before} is an entry's id. */
    public List<Happening> of(Membership viewer, Collection<Long> played, long characterId, long before, int most) {
        return read(viewer, played, List.of(characterId), "e.id < " + before + " order by e.id desc", most);
    }

    /** Of all the characters that the viewer controls, the newest first. */
    public List<Happening> ofParty(Membership viewer, Collection<Long> played, int most) {
        return read(viewer, played, viewer.isDm() ? null : played, "e.state <> WAITING order by e.id desc", most);
    }

    /** The scenes that wait for somebody, the oldest first. */
    public List<Happening> waiting(Membership viewer, Collection<Long> played, @Nullable Long characterId) {
        var whose = characterId != null ? List.of(characterId) : viewer.isDm() ? null : played;
        return read(viewer, played, whose, "e.state = WAITING order by e.id", Integer.MAX_VALUE);
    }

    public Happening one(Membership viewer, Collection<Long> played, long id) {
        return entry(viewer, played, id).seenBy(viewer, played);
    }

    /** Refuses one that the viewer may not know of exactly as one that does not exist. */
    public HistoryEntry entry(Membership viewer, Collection<Long> played, long id) {
        return entries(viewer, viewer.isDm() ? null : played, "e.id = " + id, 1).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("The history has no such entry."));
    }

    public long countWaiting(long campaignId) {
        return database.createQuery(
                        "select count(*) from history_entry e where e.campaignId = ?1 and e.state = WAITING", Long.class)
                .setParameter(1, campaignId)
                .getSingleResult();
    }

    private List<Happening> read(
            Membership viewer, Collection<Long> played, @Nullable Collection<Long> whose, String which, int most) {
        return entries(viewer, whose, which, most).stream()
                .map(it -> it.seenBy(viewer, played))
                .toList();
    }

    /** {@code whose} is null for everyone's. */
    private List<HistoryEntry> entries(Membership viewer, @Nullable Collection<Long> whose, String which, int most) {
        var query = database.createQuery(
                "from history_entry e where e.campaignId = :campaign and "
                        + (viewer.isDm() ? "" : "e.secret = false and ")
                        + (whose == null
                                ? ""
                                : "exists (select 1 from history_part p where p.entryId = e.id and p.characterId in :whose) and ")
                        + which,
                HistoryEntry.class);
        if (whose != null) query.setParameter("whose", whose);
        return query.setParameter("campaign", viewer.campaignId())
                .setMaxResults(most)
                .getResultList();
    }
}
