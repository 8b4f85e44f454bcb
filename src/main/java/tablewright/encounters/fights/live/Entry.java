package tablewright.encounters.fights.live;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;

/**
 * A piece of the log, within one round.
 *
 * @param before for an entry that undo can go back to, the state before it
 * @param undone true for an action that was given up before it ended
 */
public record Entry(Cause cause, int round, @Nullable FightState before, List<Line> lines, boolean undone) {

    public enum Cause {
        /** A person's action. */
        ACTION,
        /** A change made by hand. */
        EDIT,
        /** What followed by itself, and is undone along with the entry before. */
        SEQUEL,
        /** Word of an undo, a restart or an award, which is itself never struck through. */
        NOTICE
    }
}
