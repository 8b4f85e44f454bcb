package tablewright.encounters.fights;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.fights.live.Battlefield;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Square;

/** Who is to fight, and where. {@code name} and {@code notes} are for the DM alone. */
public record Lineup(
        String name,
        String notes,
        List<Member> members,
        List<Group> groups,
        @Nullable Battlefield field) {

    /** One of the campaign's characters. */
    public record Member(
            long character,
            Side side,
            boolean surprised,
            @Nullable Square square) {}

    /**
     * Creatures of one kind.
     *
     * @param shownAs what the players know them as; empty for their true name
     * @param wave the name of the wave that they wait for; empty if they are there from the start
     * @param picks laid over the creature's own
     * @param squares those without one are given a free square on their side
     */
    public record Group(
            String creature,
            int count,
            Side side,
            boolean hidden,
            String shownAs,
            String wave,
            boolean surprised,
            boolean sharesInitiative,
            Map<String, String> picks,
            List<Square> squares) {}

    long headcount() {
        return members.size() + groups.stream().mapToLong(Group::count).sum();
    }
}
