package tablewright.rules.fight.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** What a move under a creature's own power needs from the map. */
public final class Walking {
    private static final int OUT_OF_SIGHT = Integer.MAX_VALUE;

    /** In squares: enough to get out of a crowd. */
    private static final int SHORT_WALK = 3;

    private final Ground ground;
    private final Sight sight;

    Walking(Ground ground) {
        this.ground = ground;
        this.sight = new Sight(ground);
    }

    /** The best way to each space where the mover could stop, cheapest first. They are found as they are read. */
    public Stream<Route> routes(Fight fight, Mover mover) {
        return new Routes(ground, range(mover), fight, mover, Goal.ANYWHERE).stream();
    }

    /** Whether there is any space at all where the mover could stop. */
    public boolean canGoAnywhere(Fight fight, Mover mover) {
        return new Routes(ground, nearby(mover), fight, mover, Goal.ANYWHERE).advance()
                || new Routes(ground, range(mover), fight, mover, Goal.ANYWHERE).advance();
    }

    /** All that it could get to. */
    private Window range(Mover mover) {
        int squares = Math.min(2 * BattleMap.MAX_SIDE, mover.pace().farthest() / Geometry.SQUARE_FEET);
        return ground.around(Space.of(mover.combatant()), squares + 1);
    }

    private Window nearby(Mover mover) {
        return ground.around(Space.of(mover.combatant()), SHORT_WALK);
    }

    /**
     * The best way to a space that is within the goal, and in sight of it. Where none is free, it leads to the nearest
     * that is. Empty if the mover is there already, or can get no nearer.
     */
    public Optional<Route> toward(Goal goal, Fight fight, Mover mover) {
        var start = Space.of(mover.combatant());
        if (goal.spaces().isEmpty() || meets(start, goal)) {
            return Optional.empty();
        }
        var routes = new Routes(ground, between(start, goal), fight, mover, goal);
        while (routes.advance() && !routes.isCramped()) {
            if (routes.mayHaveArrived() && meets(routes.space(), goal)) {
                return Optional.of(routes.to(routes.space()));
            }
        }
        return nearest(goal, start, new Routes(ground, range(mover), fight, mover, goal));
    }

    /** Most ways are found around the start and the nearer part of the goal, with no call to lay out the whole map. */
    private Window between(Space start, Goal goal) {
        int near = start.squaresTo(goal.nearestTo(start)) + SHORT_WALK;
        var window = Window.of(start);
        for (int i = 0; i < goal.spaces().size(); i++) {
            var space = goal.spaces().get(i);
            window = start.isWithin(near, space) ? window.and(Window.of(space)) : window;
        }
        return window.widened(SHORT_WALK + start.width()).within(ground.whole());
    }

    private Optional<Route> nearest(Goal goal, Space start, Routes routes) {
        int least = shortfall(start, goal, OUT_OF_SIGHT);
        Space best = null;
        while (least > 0 && routes.advance()) {
            int shortfall = shortfall(routes.space(), goal, least);
            best = shortfall < least ? routes.space() : best;
            least = shortfall;
        }
        return best == null ? Optional.empty() : Optional.of(routes.to(best));
    }

    /** Whether a short, straight walk gets it nearer to the goal. If so, there is a way {@link #toward} it. */
    public boolean canHeadFor(Goal goal, Fight fight, Mover mover) {
        var start = Space.of(mover.combatant());
        var nearest = goal.nearestTo(start);
        int apart = start.squaresTo(nearest);
        if (apart * Geometry.SQUARE_FEET <= goal.feet() || Squeezing.affects(mover.combatant())) {
            return false;
        }
        var field = new Field(ground, nearby(mover), fight, mover);
        for (int i = 0; i < Bearing.COMPASS.size(); i++) {
            var way = Bearing.COMPASS.get(i);
            var stop = start.toward(way, 1).squaresTo(nearest) < apart ? firstStop(field, way) : null;
            if (stop != null && stop.squaresTo(nearest) < apart && sees(stop, nearest)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable Space firstStop(Field field, Bearing way) {
        var here = field.start;
        for (int gone = 0, spent = 0; gone < SHORT_WALK && ground.allowsStep(here, way); gone++) {
            var next = here.toward(way, 1);
            int cost = field.cost(here, next.x(), next.y(), next.width(), spent);
            if (cost == Pace.IMPOSSIBLE || field.canStopIn(next)) {
                return cost == Pace.IMPOSSIBLE ? null : next;
            }
            spent += cost;
            here = next;
        }
        return null;
    }

    /** Whether a space is within the goal, and in sight of it. */
    public boolean meets(Space space, Goal goal) {
        return shortfall(space, goal, 1) == 0;
    }

    /** The feet by which a space falls short of the goal, if that is less than {@code known}. */
    private int shortfall(Space from, Goal goal, int known) {
        int least = known;
        for (int i = 0; i < goal.spaces().size(); i++) {
            var space = goal.spaces().get(i);
            int feet = Math.max(0, from.feetTo(space) - goal.feet());
            if (feet < least && sees(from, space)) {
                least = feet;
            }
        }
        return least;
    }

    /** Whether walls leave one space any view of the other. */
    public boolean sees(Space from, Space target) {
        return sight.reaches(from, target);
    }

    /** Somebody who keeps the mover out of a space: one that it did not know of, or who has only just come there. */
    public Optional<Combatant> blocker(Fight fight, Mover mover, Space space, boolean toStay) {
        var there = Crowd.inTheWayNear(fight, mover.combatant(), space, 0);
        return there.isEmpty() ? Optional.empty() : Lists.first(there, it -> toStay || !mover.canPass(it));
    }

    public boolean isSwimming(Combatant mover) {
        return mover.square() != null && under(mover).swum();
    }

    public int kindsOfTerrainUnder(Combatant mover) {
        return under(mover).hindrances();
    }

    private Going under(Combatant mover) {
        return Underfoot.of(mover, ground).in(Space.of(mover), /* crowded= */ false, /* squeezed= */ false);
    }

    public void step(Fight fight, Combatant mover, Space space) {
        Crowd.fitInto(fight, mover, space);
    }

    /** One that is stopped in somebody else's space goes back along its way to where there is room. */
    public void settle(Fight fight, Combatant mover, List<Route> stagesGone) {
        var space = Space.of(mover);
        boolean crowded = !Crowd.inTheWayNear(fight, mover, space, 0).isEmpty();
        var others = crowded ? Crowd.inTheWayOf(fight, mover) : List.<Combatant>of();
        for (int i = stagesGone.size() - 1; i >= 0 && !Crowd.isFree(space, others); i--) {
            space = stagesGone.get(i).space();
        }
        if (Crowd.isFree(space, others)) {
            step(fight, mover, space);
        } else {
            new Placement(ground).setDownNear(fight, mover, space.corner());
        }
    }

    /** It keeps its place beside the holder if it can, and otherwise takes the nearest there is. */
    public void drag(Fight fight, Combatant holder, Square holderWasAt, Combatant dragged) {
        var here = Space.of(holder);
        var was = Space.of(dragged).corner();
        var wanted = Space.of(dragged, was.plus(here.x() - holderWasAt.x(), here.y() - holderWasAt.y()));
        int feet = Math.max(Geometry.SQUARE_FEET, here.feetTo(wanted));
        new Placement(ground)
                .freeAround(here, feet, wanted, Crowd.inTheWayOf(fight, dragged)).stream()
                        .map(wanted::at)
                        .min(Comparator.comparingDouble(wanted::straightTo))
                        .ifPresent(space -> Crowd.fitInto(fight, dragged, space));
        Crowd.jolt(fight, dragged);
    }
}
