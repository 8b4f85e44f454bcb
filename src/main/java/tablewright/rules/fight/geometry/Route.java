package tablewright.rules.fight.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A way from where a creature stands to a space: the way to the space before, and one more step. */
public final class Route {
    private final @Nullable Route before;
    private final Space space;
    private final Going going;
    private final boolean free;
    private final int feet;

    private Route(@Nullable Route before, Space space, Going going, boolean free, int feet) {
        this.before = before;
        this.space = space;
        this.going = going;
        this.free = free;
        this.feet = feet;
    }

    static Route from(Space start) {
        return new Route(null, start, Going.OPEN, true, 0);
    }

    /** {@code canStop} is false where somebody else is. {@code total} counts the steps before this one. */
    Route then(Space next, Going step, boolean canStop, int total) {
        return new Route(this, next, step, canStop, total);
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
        int count = 0;
        for (var stage = this; stage != null; stage = stage.before) {
            count++;
        }
        var stages = new Route[count];
        for (var stage = this; stage != null; stage = stage.before) {
            stages[--count] = stage;
        }
        return Arrays.asList(stages);
    }

    /** As far along it as the mover can go at this pace and then stop, priced at that pace. */
    public Optional<Route> affordablePart(Pace pace, Footing footing) {
        Route farthest = null;
        var stages = stages();
        var route = stages.get(0);
        for (int i = 1; i < stages.size(); i++) {
            var stage = stages.get(i);
            int cost = pace.cost(stage.going, footing, route.feet);
            if (cost == Pace.IMPOSSIBLE) {
                break;
            }
            route = route.then(stage.space, stage.going, stage.free, route.feet + cost);
            farthest = route.free ? route : farthest;
        }
        return Optional.ofNullable(farthest);
    }
}
