package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A way from where a creature stands to a space: the way to the space before, and one more step. */
public final class Route {
    private final @Nullable Route before;
    private final Space space;
    private final int feet;

    Route(@Nullable Route before, Space space, int feet) {
        this.before = before;
        this.space = space;
        this.feet = feet;
    }

    /** Where it ends. It is narrower than the creature's own if the creature squeezes there. */
    public Space space() {
        return space;
    }

    /** The speed that it costs. */
    public int feet() {
        return feet;
    }

    /** From the route that goes nowhere to this one, each a step longer than the last. */
    public List<Route> stages() {
        var stages = new ArrayList<Route>();
        for (var stage = this; stage != null; stage = stage.before) {
            stages.add(stage);
        }
        Collections.reverse(stages);
        return stages;
    }
}
