package tablewright.encounters.fights;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.TypedPicks;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Side;

/** The two sides of a fight that is started through the API. */
public record Sides(
        @Nullable String name,
        @Nullable List<@Nullable Joiner> party,
        @Nullable List<@Nullable Joiner> foes) {

    static final int LONGEST_NAME = 60;

    /**
     * Either a character's id, or a creature's key with a count that is 1 if left out.
     *
     * @param wave the name of a wave that the creatures wait for
     * @param ownInitiative whether each creature rolls, and not the group once
     */
    public record Joiner(
            @Nullable Long character,
            @Nullable String creature,
            @Nullable String count,
            boolean hidden,
            @Nullable String shownAs,
            @Nullable String wave,
            boolean surprised,
            boolean ownInitiative,
            @Nullable Map<String, String> picks) {}

    Lineup lineup(Ruleset rules) {
        var members = new ArrayList<Lineup.Member>();
        var groups = new ArrayList<Lineup.Group>();
        for (var side : Side.values()) {
            for (var joiner : Fields.given(side == Side.PARTY ? party : foes)) {
                if ((joiner.character() == null) == (joiner.creature() == null)) {
                    throw Refusal.badInput("Each entry of " + side.key() + " needs either a creature or a character.");
                }
                if (joiner.character() == null) {
                    groups.add(group(joiner, side, rules));
                } else {
                    members.add(new Lineup.Member(joiner.character(), side, joiner.surprised(), null));
                }
            }
        }
        if (members.stream().map(Lineup.Member::character).distinct().count() < members.size()) {
            throw Refusal.badInput("A character can join a fight only once.");
        }
        String title = Fields.optionalText("The name", name, 80);
        return new Lineup(title.isEmpty() ? "Fight" : title, "", members, groups, null);
    }

    private static Lineup.Group group(Joiner joiner, Side side, Ruleset rules) {
        return new Lineup.Group(
                Edits.field("The creature", joiner.creature()),
                Fields.optionalWholeNumber("The count", joiner.count(), 1, Fight.MAX_COMBATANTS)
                        .orElse(1),
                side,
                joiner.hidden(),
                Fields.optionalText("The name shown", joiner.shownAs(), LONGEST_NAME),
                Fields.optionalText("The wave", joiner.wave(), LONGEST_NAME),
                joiner.surprised(),
                !joiner.ownInitiative(),
                TypedPicks.read(joiner.picks(), rules, false),
                List.of());
    }
}
