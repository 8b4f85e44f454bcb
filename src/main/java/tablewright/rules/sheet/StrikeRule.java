package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.StatBlock;

/** A rule in force that changes how weapons are used. The stat block keeps its attacks in plain 5e. */
public interface StrikeRule {
    /** What takes the place of this strike: one, or several to choose from. */
    List<Strike> rework(StatBlock creature, Strike strike);
}
