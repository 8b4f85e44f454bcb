package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.encounters.fights.views.DmView;
import tablewright.encounters.fights.views.Moment;
import tablewright.encounters.fights.views.PlayerView;
import tablewright.encounters.fights.views.Scene;
import tablewright.platform.api.LiveUpdates;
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
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Rosters rosters;

    @Inject
    Readings readings;

    @Inject
    FightLog log;

    @Inject
    LiveUpdates updates;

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

    /** A character's part in a fight. One with no characters has a single row, with only its campaign. */
    record Part(
            long campaignId,
            @Nullable Long characterId,
            @Nullable String combatantId) {}

    /** A stranger learns nothing, not even that the fight exists. */
    Place placeOf(Viewer viewer, long fightId) {
        var parts = database.createQuery(
                        "select f.campaignId, c.characterId, c.combatantId from fight f"
                                + " left join fight_character c on c.fightId = f.id where f.id = ?1",
                        Part.class)
                .setParameter(1, fightId)
                .getResultList();
        var membership = parts.stream()
                .findFirst()
                .flatMap(part -> memberOf(viewer, part.campaignId()))
                .orElseThrow(() -> Refusal.notFound("There is no such fight."));
        return new Place(fightId, membership, membership.isDm() ? Set.of() : playedBy(membership, parts));
    }

    private Set<String> playedBy(Membership member, List<Part> parts) {
        var own = characters.playedBy(member.campaignId(), member.accountId());
        return parts.stream()
                .filter(part -> part.characterId() != null && own.contains(part.characterId()))
                .map(Part::combatantId)
                .collect(Collectors.toSet());
    }

    private Optional<Membership> memberOf(Viewer viewer, long campaignId) {
        try {
            return Optional.of(campaigns.memberOf(viewer, campaignId));
        } catch (Refusal stranger) {
            return Optional.empty();
        }
    }

    Board<DmView> forDm(Place place) {
        requireDm(place);
        long revision = updates.revision(place.channel());
        long id = place.fightId();
        var reading = readings.since(id, revision);
        var lines = reading.log(true, revision, () -> log.recent(id, true));
        return new Board<>(id, revision, reading.stored().name(), reading.view(scene -> DmView.of(scene, lines)));
    }

    Board<PlayerView> forPlayer(Place place) {
        return forPlayer(place.fightId(), place::controls);
    }

    Board<PlayerView> forPlayer(long fightId, Predicate<String> controls) {
        var revisions = updates.revisions(Place.channel(fightId, false), Place.channel(fightId, true));
        long revision = revisions.first();
        var reading = readings.since(fightId, revisions.second());
        var lines = reading.log(false, revision, () -> log.recent(fightId, false));
        return new Board<>(fightId, revision, "Fight", reading.view(scene -> PlayerView.of(scene, controls, lines)));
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
