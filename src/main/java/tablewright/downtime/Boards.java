package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.GameTime;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Happening;
import tablewright.characters.api.PlayersHabits;
import tablewright.characters.api.Scenes;
import tablewright.downtime.views.BoardView;
import tablewright.downtime.views.Preview;
import tablewright.downtime.views.RequestView;
import tablewright.equipment.api.Inventories;
import tablewright.play.api.Habits;
import tablewright.rules.downtime.Stint;

/** Shows a campaign's downtime to one member. */
@ApplicationScoped
public class Boards {
    private static final int RECENT = 3;
    private static final int RECENT_IN_ALL = 60;
    private static final int MOST_PAST = 500;

    @Inject
    Records records;

    @Inject
    Characters characters;

    @Inject
    Inventories inventories;

    @Inject
    Calendar calendar;

    @Inject
    Scenes scenes;

    @Inject
    PlayersHabits habits;

    /** {@code wholePast} adds the closed requests beyond each character's latest few. */
    public BoardView board(Membership viewer, boolean wholePast) {
        long campaignId = viewer.campaignId();
        var standing = standing(viewer, characters.sheets(campaignId));
        var past = records.past(campaignId, wholePast ? MOST_PAST : RECENT_IN_ALL);
        var habitsById = habits.in(campaignId);
        Predicate<RequestRow> inInbox = row -> viewer.isDm() && row.status == RequestStatus.SUBMITTED;
        var open = standing.open().stream().filter(inInbox.negate()).toList();
        var agendas = new ArrayList<BoardView.Agenda>();
        for (var character : standing.party().values()) {
            if (!character.isControlledBy(viewer)) continue;
            var closed = listedUnder(character, past, standing);
            agendas.add(new BoardView.Agenda(
                    character.id(),
                    character.name(),
                    character.path(),
                    standing.daysOf(character.id()).count(),
                    standing.purse(character.id()),
                    standing.reserved(character.id()),
                    habitsById.getOrDefault(character.id(), Habits.USUAL).typesDice(),
                    openViews(listedUnder(character, open, standing), standing),
                    views(closed.stream().limit(wholePast ? MOST_PAST : RECENT).toList(), standing),
                    !wholePast && closed.size() > RECENT));
        }
        return new BoardView(
                standing.day(),
                standing.today().date(),
                views(standing.open().stream().filter(inInbox).toList(), standing),
                agendas,
                new Lookahead(standing).timeline(),
                viewer.isDm()
                        ? records.lastPartyStep(campaignId)
                                .map(it -> undo(it, standing))
                                .orElse(null)
                        : null);
    }

    /** The open requests in which one character has a part. */
    public List<RequestView> openFor(Membership viewer, CharacterSheet character) {
        var open = records.requests(viewer.campaignId(), RequestStatus.OPEN).stream()
                .filter(it -> it.involved().contains(character.id()))
                .toList();
        if (open.isEmpty()) return List.of();
        boolean alone = open.stream().allMatch(it -> it.petition().team() == null);
        return openViews(open, standing(viewer, alone ? List.of(character) : characters.sheets(viewer.campaignId())));
    }

    public RequestView one(Membership viewer, long id) {
        var row = records.involving(viewer, id);
        return views(List.of(row), standing(viewer, characters.sheets(viewer.campaignId())))
                .get(0);
    }

    /** The caller has checked that it is a DM. */
    public Preview preview(Membership dm, int days, boolean grant) {
        return new Lookahead(standing(dm, characters.sheets(dm.campaignId()))).preview(days, grant);
    }

    private Standing standing(Membership viewer, List<CharacterSheet> party) {
        long campaignId = viewer.campaignId();
        var byId = new LinkedHashMap<Long, CharacterSheet>();
        var purses = new HashMap<Long, Long>();
        var held = inventories.read(
                campaignId, party.stream().map(CharacterSheet::holderId).toList());
        for (var character : party) {
            byId.put(character.id(), character);
            purses.put(
                    character.id(),
                    Objects.requireNonNull(held.get(character.holderId()))
                            .coins()
                            .copper());
        }
        return new Standing(
                viewer,
                calendar.today(campaignId),
                byId,
                records.requests(campaignId, RequestStatus.OPEN),
                records.agendas(campaignId),
                purses);
    }

    /** A request is shown once: under the first of those involved that the viewer acts for. */
    private static List<RequestRow> listedUnder(CharacterSheet character, List<RequestRow> rows, Standing standing) {
        return rows.stream()
                .filter(row -> row.involved().stream()
                        .filter(id -> standing.party().containsKey(id) && standing.actsFor(id))
                        .findFirst()
                        .equals(Optional.of(character.id())))
                .toList();
    }

    private List<RequestView> openViews(List<RequestRow> rows, Standing standing) {
        return views(rows, standing).stream()
                .sorted(Comparator.comparing((RequestView it) -> !it.awaitsYou())
                        .thenComparing(it -> !it.status().equals(RequestStatus.APPROVED.key())))
                .toList();
    }

    private List<RequestView> views(List<RequestRow> rows, Standing standing) {
        return rows.stream()
                .map(row -> new Description(row, standing, operation(row, standing)).view())
                .toList();
    }

    private @Nullable Happening operation(RequestRow row, Standing standing) {
        var team = row.petition().team();
        return row.sceneId == null || team == null || team.characters().stream().noneMatch(standing::actsFor)
                ? null
                : scenes.read(standing.viewer(), row.sceneId);
    }

    /** An advance can be undone only while the clock is where it left it. */
    private static BoardView.@Nullable Undo undo(StepRow row, Standing standing) {
        if (row.step() instanceof Step.Granted it) {
            return new BoardView.Undo(row.id, "the grant of " + Stint.counted(it.days(), "day"));
        }
        if (row.step() instanceof Step.Advanced it
                && it.to() == standing.today().now().minutes()) {
            return new BoardView.Undo(row.id, "the advance from " + standing.date(new GameTime(it.from()).day()));
        }
        return null;
    }
}
