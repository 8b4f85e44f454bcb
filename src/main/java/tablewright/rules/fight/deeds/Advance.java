package tablewright.rules.fight.deeds;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Lists;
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
        var targets = Lists.only(
                Targets.enemies(actor, trip.fight()),
                it -> it.isStanding() && Cover.fromEffects(actor, it) != Cover.TOTAL);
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

    /** Whether there is a way to go {@link #now}. Most often the first step tells. */
    public boolean getsNearer() {
        return trip.pace().allowsAStep() && (start().isPresent() || now().isPresent());
    }

    /** However many turns it takes. Where no space in reach is free, it leads to the nearest that is. */
    public Optional<Route> wholeWay() {
        return goal().flatMap(goal -> walking.toward(goal, trip.fight(), trip.mover().endless()));
    }

    private Optional<Route> start() {
        return goal().flatMap(goal -> walking.startToward(goal, trip.fight(), trip.mover()));
    }

    /** Empty if there is no call to search. */
    private Optional<Goal> goal() {
        var range = strike.attack().range();
        int reach = strike.isRanged() && range != null
                ? range.normal()
                : strike.attack().reach();
        var goal = new Goal(Lists.map(targets, Space::of), Math.max(Geometry.SQUARE_FEET, reach));
        boolean needless = targets.isEmpty() || walking.meets(Space.of(trip.steed()), goal);
        return needless || Trip.isStuck(trip.steed()) ? Optional.empty() : Optional.of(goal);
    }

    public Advance by(Trip other) {
        return new Advance(other, walking, strike, targets);
    }

    /** The way to the farthest space along it where the trip can end. If others fill them all, a space that is nearer. */
    public Optional<Route> affordablePart(Route way) {
        var part = way.affordablePart(trip.pace(), Footing.of(trip.steed()));
        return part.isPresent() || !trip.pace().allowsAStep() ? part : start();
    }
}
