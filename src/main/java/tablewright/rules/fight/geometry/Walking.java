package tablewright.rules.fight.geometry;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** What a move under a creature's own power needs from the map. */
public final class Walking {
    private static final int OUT_OF_SIGHT = Integer.MAX_VALUE;

    private final Ground ground;

    Walking(Ground ground) {
        this.ground = ground;
    }

    /** The best way to each space where the mover could stop, cheapest first. They are found as they are read. */
    public Stream<Route> routes(Fight fight, Mover mover) {
        return new Routes(ground, fight, mover, Goal.ANYWHERE).stream();
    }

    /** Whether there is any space at all where the mover could stop. */
    public boolean canGoAnywhere(Fight fight, Mover mover) {
        return new Routes(ground, fight, mover, Goal.ANYWHERE).next().isPresent();
    }

    /**
     * The best way to a space that is within the goal, and in sight of it. Where none is free, it leads to the nearest
     * that is. Empty if the mover is there already, or can get no nearer.
     */
    public Optional<Route> toward(Goal goal, Fight fight, Mover mover) {
        int least = shortfall(Space.of(mover.combatant()), goal, OUT_OF_SIGHT);
        var routes = new Routes(ground, fight, mover, goal);
        Route best = null;
        while (least > 0) {
            var route = routes.next().orElse(null);
            if (route == null) {
                break;
            }
            int shortfall = shortfall(route.space(), goal, least);
            best = shortfall < least ? route : best;
            least = shortfall;
        }
        return Optional.ofNullable(best);
    }

    /** Whether a space is within the goal, and in sight of it. */
    public boolean meets(Space space, Goal goal) {
        return shortfall(space, goal, 1) == 0;
    }

    /** The feet by which a space falls short of the goal, if that is less than {@code known}. */
    private int shortfall(Space from, Goal goal, int known) {
        int least = known;
        for (var space : goal.spaces()) {
            int feet = Math.max(0, from.feetTo(space) - goal.feet());
            if (feet < least && sees(from, space)) {
                least = feet;
            }
        }
        return least;
    }

    /** As far along a way as the mover can go and then stop. */
    public Optional<Route> affordablePart(Route way, Fight fight, Mover mover) {
        return new Field(ground, fight, mover).affordablePart(way);
    }

    /** Whether walls leave one space any view of the other. */
    public boolean sees(Space from, Space target) {
        return new Sight(ground).reaches(from, target);
    }

    /** Somebody who keeps the mover out of a space: one that it did not know of, or who has only just come there. */
    public Optional<Combatant> blocker(Fight fight, Mover mover, Space space, boolean toStay) {
        return Lists.first(
                fight.combatants(),
                it -> Crowd.isInTheWayOf(mover.combatant(), it)
                        && space.squaresTo(Space.of(it)) == 0
                        && (toStay || !mover.canPass(it)));
    }

    public boolean isSwimming(Combatant mover) {
        return mover.square() != null && under(mover).swum();
    }

    public int kindsOfTerrainUnder(Combatant mover) {
        return under(mover).hindrances();
    }

    private Going under(Combatant mover) {
        return Going.in(Space.of(mover), ground, mover, /* crowded= */ false, /* squeezed= */ false);
    }

    public void step(Fight fight, Combatant mover, Space space) {
        Crowd.fitInto(fight, mover, space);
    }

    /** One that is stopped in somebody else's space goes back along its way to where there is room. */
    public void settle(Fight fight, Combatant mover, List<Route> stagesGone) {
        var others = Crowd.inTheWayOf(fight, mover);
        var space = Space.of(mover);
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
        var wanted = Space.of(
                dragged,
                was.plus(here.x() - holderWasAt.x(), here.y() - holderWasAt.y()));
        int feet = Math.max(Geometry.SQUARE_FEET, here.feetTo(wanted));
        new Placement(ground)
                .freeAround(here, feet, wanted, Crowd.inTheWayOf(fight, dragged)).stream()
                        .map(wanted::at)
                        .min(Comparator.comparingDouble(wanted::straightTo))
                        .ifPresent(space -> Crowd.fitInto(fight, dragged, space));
        Crowd.jolt(fight, dragged);
    }
}
