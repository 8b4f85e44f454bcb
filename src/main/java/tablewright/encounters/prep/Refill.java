package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.maps.Painting;
import tablewright.encounters.maps.Squares;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.geometry.Square;

/** Replaces what an encounter holds with what a script has sent. */
@ApplicationScoped
class Refill {
    @Inject
    Plans plans;

    void fill(Membership dm, Encounter encounter, TypedEncounter typed) {
        var groups = Objects.requireNonNullElse(typed.groups(), List.<TypedEncounter.TypedGroup>of());
        if (groups.size() > Fight.MAX_COMBATANTS) throw Encounter.tooMany();
        var offered = GroupPicks.offered(dm);
        var stored = encounter.groups.stream().map(CreatureGroup::picks).toList();
        var starts = new LinkedHashMap<String, Square>();
        encounter.notes = Encounter.readNotes(typed.notes());
        encounter.partySurprised = typed.partySurprised();
        encounter.groups.clear();
        for (var group : groups) {
            if (group == null) throw Refusal.badInput("Each of the groups must be an object.");
            var creature = plans.hold(dm.campaignId(), group.creature());
            var added = encounter.add(creature.key(), group, GroupPicks.read(group.picks(), offered, stored));
            // A script that lowers a count need not shorten the list too.
            var squares = Fields.given(group.squares());
            for (int i = 0; i < Math.min(squares.size(), added.headcount()); i++) {
                starts.put(Starter.keyOf(added.groupId(), i), Squares.read(squares.get(i)));
            }
        }
        encounter.sittingOut.clear();
        leaveOut(encounter, Objects.requireNonNullElse(typed.sittingOut(), List.of()));
        var characterSquares = Objects.requireNonNullElse(typed.characterSquares(), Map.<Long, String>of());
        requireKnown(encounter, characterSquares.keySet());
        characterSquares.forEach((id, square) -> starts.put(Starter.keyOf(id), Squares.read(square)));
        lay(encounter, typed.map(), starts);
    }

    void leaveOut(Encounter encounter, List<Long> characterIds) {
        requireKnown(encounter, characterIds);
        encounter.sittingOut.addAll(characterIds);
    }

    private void lay(Encounter encounter, TypedEncounter.@Nullable TypedMap typed, Map<String, Square> starts) {
        if (typed == null && encounter.layout().isEmpty()) {
            if (starts.isEmpty()) return;
            throw Refusal.badInput("Starting squares need a map.");
        }
        var layout = encounter.layout().orElse(Layout.BLANK).withStarts(starts);
        if (typed != null) {
            layout = layout.resized(typed.width(), typed.height());
            if (typed.paint() != null)
                layout = layout.painted(Painting.read(typed.paint()).ranges());
            if (typed.image() != null) layout = layout.fitted(typed.image());
        }
        encounter.lay(layout);
        var shown = new StartingSquares(plans.plan(encounter), layout);
        starts.forEach((key, square) -> {
            if (shown.includes(key)) shown.check(key, square);
        });
    }

    private void requireKnown(Encounter encounter, Collection<Long> characterIds) {
        var known = plans.plan(encounter).party().stream()
                .map(it -> it.character().id())
                .collect(Collectors.toSet());
        for (var id : characterIds) {
            if (!known.contains(id)) throw Refusal.badInput("This campaign has no character with the id " + id + ".");
        }
    }
}
