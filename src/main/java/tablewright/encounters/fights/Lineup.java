package tablewright.encounters.fights;

import java.util.List;
import tablewright.rules.fight.Side;

/** Who is to fight. {@code name} and {@code notes} are for the DM alone. */
public record Lineup(String name, String notes, List<Long> characters, List<Group> groups) {

    /** {@code shownAs} is what the players know them as; empty for their true name. */
    public record Group(String creature, int count, Side side, boolean hidden, String shownAs) {}
}
