package tablewright.encounters.fights;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.TransactionSynchronizationRegistry;
import java.util.Set;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Restored;
import tablewright.platform.api.Viewer;

/**
 * Finds a viewer's place at a fight. Each change to a campaign's people, their characters, its name or its rules raises
 * its revision in the same transaction, so a place that was found at the present revision still holds.
 */
@ApplicationScoped
class Places {
    private static final int MOST_KEPT = 5000;

    private final Cache<Key, Place> kept =
            Caffeine.newBuilder().maximumSize(MOST_KEPT).executor(Runnable::run).build();

    @Inject
    EntityManager database;

    @Inject
    TransactionSynchronizationRegistry transaction;

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Cast cast;

    @Inject
    LiveUpdates updates;

    private record Key(long fightId, long accountId) {}

    /** A stranger learns nothing, not even that the fight exists. */
    Place of(Viewer viewer, long fightId) {
        var key = new Key(fightId, viewer.accountId());
        var known = kept.getIfPresent(key);
        var guess = known == null ? null : atPresent(known);
        if (known != null
                && guess != null
                && guess.seen().campaign() == known.seen().campaign()) return guess;

        long campaignId = campaignOf(fightId);
        // Read before what it vouches for.
        var seen = guess != null && guess.membership().campaignId() == campaignId
                ? guess.seen()
                : Revisions.read(updates, fightId, campaignId);
        var member = memberOf(viewer, campaignId);
        var place = new Place(fightId, member, member.isDm() ? Set.of() : playedBy(member, fightId), seen);
        // A restore can take a channel back to zero, and a rollback lets another change have the same revision.
        if (seen.campaign() > 0 && transaction.getTransactionKey() == null) kept.put(key, place);
        return place;
    }

    /** With the revisions read again, and nothing checked. */
    Place atPresent(Place place) {
        var seen = Revisions.read(updates, place.fightId(), place.membership().campaignId());
        return new Place(place.fightId(), place.membership(), place.characters(), seen);
    }

    private long campaignOf(long fightId) {
        var campaignId = database.createQuery("select campaignId from fight where id = ?1", Long.class)
                .setParameter(1, fightId)
                .getSingleResultOrNull();
        if (campaignId == null) throw noSuchFight();
        return campaignId;
    }

    private Membership memberOf(Viewer viewer, long campaignId) {
        try {
            return campaigns.memberOf(viewer, campaignId);
        } catch (Refusal stranger) {
            throw noSuchFight();
        }
    }

    private Set<String> playedBy(Membership member, long fightId) {
        var combatants = cast.of(fightId);
        combatants.keySet().retainAll(characters.playedBy(member.campaignId(), member.accountId()));
        return Set.copyOf(combatants.values());
    }

    private static Refusal noSuchFight() {
        return Refusal.notFound("There is no such fight.");
    }

    void forget(@Observes Restored restored) {
        kept.invalidateAll();
    }
}
