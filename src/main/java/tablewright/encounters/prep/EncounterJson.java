package tablewright.encounters.prep;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.geometry.Square;

/** An encounter as the API gives it. {@code characters} are those who would take part if it started now. */
public record EncounterJson(
        long id,
        long version,
        String name,
        String notes,
        List<GroupJson> groups,
        List<Long> sittingOut,
        boolean partySurprised,
        @Nullable MapJson map,
        Map<Long, String> characterSquares,
        List<Long> characters,
        int xp) {

    public record GroupJson(
            String creature,
            int count,
            String side,
            boolean hidden,
            String shownAs,
            String wave,
            boolean surprised,
            boolean sharesInitiative,
            Map<String, String> picks,
            List<String> squares) {}

    public record MapJson(
            int width,
            int height,
            Map<String, List<String>> paint,
            @Nullable FitJson image) {}

    public record FitJson(double across, double down, double left, double top) {}

    static EncounterJson of(Plan plan) {
        var layout = plan.layout();
        var starts = plan.starts();
        var characterSquares = new LinkedHashMap<Long, String>();
        plan.characters()
                .forEach(id -> starts.map(it -> it.byKey().get(Starter.keyOf(id)))
                        .ifPresent(square -> characterSquares.put(id, square.label())));
        return new EncounterJson(
                plan.id(),
                plan.version(),
                plan.name(),
                plan.notes(),
                plan.squads().stream().map(it -> group(it.group(), starts)).toList(),
                plan.party().stream()
                        .filter(Plan.Place::sitsOut)
                        .map(it -> it.character().id())
                        .toList(),
                plan.partySurprised(),
                layout == null ? null : map(layout),
                characterSquares,
                plan.characters(),
                plan.xp());
    }

    private static GroupJson group(CreatureGroup group, Optional<StartingSquares> starts) {
        return new GroupJson(
                group.creature(),
                group.headcount(),
                group.side().key(),
                group.hidden(),
                group.shownAs(),
                group.wave(),
                group.surprised(),
                group.sharesInitiative(),
                group.picks().values(),
                starts.stream()
                        .flatMap(it -> it.of(group).stream())
                        .map(Square::label)
                        .toList());
    }

    private static MapJson map(Layout layout) {
        var image = layout.backdrop();
        return new MapJson(
                layout.width(),
                layout.height(),
                layout.paint(),
                image == null ? null : new FitJson(image.across(), image.down(), image.left(), image.top()));
    }
}
