package tablewright.encounters.fights;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** The two sides of a fight that is started through the API. */
public record Sides(
        @Nullable String name,
        @Nullable List<@Nullable Joiner> party,
        @Nullable List<@Nullable Joiner> foes) {

    /** Either a character's id, or a creature's key with a count that is 1 if left out. */
    public record Joiner(
            @Nullable Long character,
            @Nullable String creature,
            @Nullable Integer count,
            boolean hidden,
            @Nullable String shownAs) {}

    Lineup lineup() {
        var characters = Stream.concat(characters(party), characters(foes)).toList();
        if (Set.copyOf(characters).size() < characters.size()) {
            throw Refusal.badInput("A character can join a fight only once.");
        }
        String title = Fields.optionalText("The name", name, 80);
        return new Lineup(
                title.isEmpty() ? "Fight" : title,
                "",
                characters,
                Stream.concat(groups(party, Side.PARTY), groups(foes, Side.FOES))
                        .toList());
    }

    Set<Long> charactersAmongFoes() {
        return characters(foes).collect(Collectors.toSet());
    }

    private static Stream<Long> characters(@Nullable List<@Nullable Joiner> side) {
        return Fields.given(side).stream().flatMap(it -> Stream.ofNullable(it.character()));
    }

    private static Stream<Lineup.Group> groups(@Nullable List<@Nullable Joiner> joiners, Side side) {
        return Fields.given(joiners).stream()
                .filter(it -> it.character() == null || it.creature() != null)
                .map(it -> group(it, side));
    }

    private static Lineup.Group group(Joiner joiner, Side side) {
        if ((joiner.character() == null) == (joiner.creature() == null)) {
            throw Refusal.badInput("Each entry of " + side.key() + " needs either a creature or a character.");
        }
        int count = Fields.wholeNumber(
                "The count", String.valueOf(Objects.requireNonNullElse(joiner.count(), 1)), 1, Fight.MAX_COMBATANTS);
        return new Lineup.Group(
                Edits.field("The creature", joiner.creature()),
                count,
                side,
                joiner.hidden(),
                Fields.optionalText("shownAs", joiner.shownAs(), 60));
    }
}
