package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.Optional;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.platform.api.LiveUpdates;

/** A fight as every player may see it, for a shared screen. Callers check that the viewer is in the campaign. */
@ApplicationScoped
public class Spectators {

    @Inject
    EntityManager database;

    @Inject
    Fights fights;

    @Inject
    LiveUpdates updates;

    /** The newest fight under way, or else the newest. */
    public Optional<Long> latest(long campaignId) {
        return Optional.ofNullable(database.createQuery("select id " + Fights.LATEST_FIRST, Long.class)
                .setParameter(1, campaignId)
                .setMaxResults(1)
                .getSingleResultOrNull());
    }

    public long revision(long fightId) {
        return updates.revision(Place.channel(fightId, false));
    }

    public Fights.Board<PlayerView> board(long campaignId, long fightId) {
        return fights.forPlayer(fightId, Revisions.read(updates, fightId, campaignId), id -> false);
    }
}
