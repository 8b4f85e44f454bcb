package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Footing;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Goal;
import tablewright.rules.fight.geometry.Route;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.fight.geometry.Walking;
import tablewright.rules.sheet.Strike;

/** Where a bot would go to use a strike on one of some targets: the nearest space in sight and in normal range. */
public record Advance(Trip trip, Walking walking, Strike strike, List<Combatant> targets) {

    /** With its strongest attack, on any enemy that stands. Empty with no map, or no attack. */
    public static Optional<Advance> onEnemies(Trip trip) {
        var actor = trip.actor();
        if (!(trip.fight().geometry() instanceof SquareGrid grid)) {
            return Optional.empty();
        }
        var enemies = Targets.enemies(actor, trip.fight());
        var targets = new ArrayList<Combatant>(enemies.size());
        for (int i = 0; i < enemies.size(); i++) {
            if (enemies.get(i).isStanding() && Cover.fromEffects(actor, enemies.get(i)) != Cover.TOTAL) {
                targets.add(enemies.get(i));
            }
        }
        return preferredStrike(actor).map(strike -> new Advance(trip, grid.walking(), strike, targets));
    }

    private static Optional<Strike> preferredStrike(Combatant actor) {
        var attacks = actor.budget().hasAttack()
                ? actor.budget().attacks()
                : actor.sheet().attackAction();
        if (!attacks.next().isEmpty() && actor.canMake(attacks.strongest())) {
            return Optional.of(attacks.strongest());
        }
        return attacks.next().stream().filter(actor::canMake).max(Comparator.comparingDouble(Strike::meanDamage));
    }

    /** As much of the way as the trip allows. Empty if it is there already, or can get no nearer. */
    public Optional<Route> now() {
        return trip.pace().allowsAStep() ? wholeWay().flatMap(this::affordablePart) : Optional.empty();
    }

    /** Whether there is a way to go {@link #now}. Most often it takes no search to tell. */
    public boolean getsNearer() {
        var goal = trip.pace().allowsAStep() ? goal() : null;
        return goal != null && (walking.canHeadFor(goal, trip.fight(), trip.heedlessMover()) || now().isPresent());
    }

    /** However many turns it takes. Where no space in reach is free, it leads to the nearest that is. */
    public Optional<Route> wholeWay() {
        var goal = goal();
        return goal == null
                ? Optional.empty()
                : walking.toward(goal, trip.fight(), trip.mover().endless());
    }

    /** Null if there is no call to search. */
    private @Nullable Goal goal() {
        var range = strike.attack().range();
        int reach = strike.isRanged() && range != null
                ? range.normal()
                : strike.attack().reach();
        var goal = Goal.near(targets, Math.max(Geometry.SQUARE_FEET, reach));
        boolean needless = targets.isEmpty() || walking.meets(Space.of(trip.steed()), goal);
        return needless || Trip.isStuck(trip.steed()) ? null : goal;
    }

    public Advance by(Trip other) {
        return new Advance(other, walking, strike, targets);
    }

    /** To the farthest space along a way where the trip can end. If there is none, to the one nearest to a target. */
    public Optional<Route> affordablePart(Route way) {
        var part = way.affordablePart(trip.pace(), Footing.of(trip.steed()));
        var goal = part.isEmpty() && trip.pace().allowsAStep() ? goal() : null;
        return goal == null ? part : walking.toward(goal, trip.fight(), trip.mover());
    }
}
