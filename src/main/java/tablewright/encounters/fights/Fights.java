package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.fights.views.DmView;
import tablewright.encounters.fights.views.Moment;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.Scene;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Viewer;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Result;

/** Finds fights for those who may see them, and reads them. */
@ApplicationScoped
public class Fights {
    static final String LATEST_FIRST =
            "from fight where campaignId = ?1 order by case when result is null then 0 else 1 end, id desc";

    @Inject
    EntityManager database;

    @Inject
    Places places;

    @Inject
    Rosters rosters;

    @Inject
    Readings readings;

    @Inject
    LogTails logs;

    /** A view with the revision that it is at least as new as. */
    public record Board<V>(long id, long revision, String name, V view) {}

    /** A line in a list of fights. Only the DM is told a fight's name. */
    public record Listed(
            long id,
            String name,
            Instant startedAt,
            @Nullable String winner) {

        /** In the server's time zone. */
        public String day() {
            return DateTimeFormatter.ofPattern("MMM d, yyyy", Locale.US)
                    .format(startedAt.atZone(ZoneId.systemDefault()));
        }

        public String status() {
            return winner == null ? "Under way" : Moment.verdict(Keyed.parse(Result.class, "result", winner));
        }
    }

    Place placeOf(Viewer viewer, long fightId) {
        return places.of(viewer, fightId);
    }

    Board<DmView> forDm(Place place) {
        requireDm(place);
        long id = place.fightId();
        long revision = place.seen().dm();
        var reading = readings.since(id, revision);
        var lines = logs.since(id, revision, true);
        return new Board<>(id, revision, reading.stored().name(), reading.view(scene -> DmView.of(scene, lines)));
    }

    Board<PlayerView> forPlayer(Place place) {
        return forPlayer(place.fightId(), place.seen(), place::controls);
    }

    Board<PlayerView> forPlayer(long id, Revisions seen, Predicate<String> controls) {
        var reading = readings.since(id, seen.dm());
        var lines = logs.since(id, seen.dm(), false);
        return new Board<>(id, seen.players(), "Fight", reading.view(scene -> PlayerView.of(scene, controls, lines)));
    }

    FightJson asJson(Place place) {
        return place.isDm() ? FightJson.forDm(forDm(place)) : FightJson.forPlayer(forPlayer(place));
    }

    Scene sceneForDm(Place place) {
        requireDm(place);
        var row = database.find(FightRow.class, place.fightId());
        return Scene.of(rosters.of(row), row.progress());
    }

    /** Those under way first, then the newest. */
    List<Listed> list(Membership member, int limit) {
        return database
                .createQuery("select id, name, startedAt, result " + LATEST_FIRST, Listed.class)
                .setParameter(1, member.campaignId())
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(it -> new Listed(it.id(), member.isDm() ? it.name() : "Fight", it.startedAt(), it.winner()))
                .toList();
    }

    static void requireDm(Place place) {
        if (!place.isDm()) {
            throw Refusal.forbidden("Only the DM can do that.");
        }
    }
}
