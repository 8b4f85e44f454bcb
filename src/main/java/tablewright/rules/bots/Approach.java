package tablewright.rules.bots;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.deeds.Advance;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Strike;

/** How a bot gets to the fight on a map: it walks until its best attack reaches, and dashes if no attack does. */
public final class Approach {
    private Approach() {}

    /** Whether a bot would move before it acts. Never with no map. */
    public static boolean isWanted(Combatant actor, Fight fight) {
        if (actor.square() == null) {
            return false;
        }
        var book = Playbook.of(actor);
        if (Rescue.hasAPatient(actor, book) && Rescue.errand(Trip.onItsTurn(actor, fight, 0)) != null) {
            return true;
        }
        return !isInPlace(actor, book) && Moves.wantsToMove(actor, fight);
    }

    /** Null whenever there is something better to do than to move. */
    static @Nullable Deed next(TurnQuestion turn, Playbook book) {
        if (!turn.allows(Cost.MOVEMENT) || isInPlace(turn.actor(), book)) {
            return null;
        }
        var trip = Trip.onItsTurn(turn.actor(), turn.fight(), 0);
        var dash = dash(turn, trip, canAttack(turn));
        var advance = isSpent(trip, dash) ? null : Advance.onEnemies(trip).orElse(null);
        return advance == null ? null : deed(turn, advance, dash, /* ownIdea= */ true);
    }

    /** A quick yes, which spares the search for a way. A caster keeps back while its cantrips reach. */
    private static boolean isInPlace(Combatant actor, Playbook book) {
        var attacks = actor.sheet().attackAction();
        var fight = actor.fight();
        if (book.standOff > Geometry.SQUARE_FEET) {
            return !actor.budget().has(Cost.ACTION)
                    || anyStands(fight.geometry().inRange(actor, book.standOff, Targets.enemies(actor, fight)));
        }
        return !attacks.next().isEmpty()
                && !attacks.strongest().isRanged()
                && anyStands(Targets.of(actor, attacks.strongest(), fight))
                && actor.canMake(attacks.strongest());
    }

    private static boolean anyStands(List<Combatant> combatants) {
        for (int i = 0; i < combatants.size(); i++) {
            if (combatants.get(i).isStanding()) {
                return true;
            }
        }
        return false;
    }

    /**
     * The move, or failing that the Dash, that brings one target nearer. {@link MoveQuestion#toward} answers the
     * question that follows a move.
     */
    public static Optional<Deed> toward(TurnQuestion turn, Strike strike, Combatant target) {
        if (!(turn.fight().geometry() instanceof SquareGrid grid)) {
            return Optional.empty();
        }
        var trip = Trip.onItsTurn(turn.actor(), turn.fight(), 0);
        boolean reaches = Targets.of(turn.actor(), strike, turn.fight()).contains(target);
        var dash = dash(turn, trip, reaches);
        var advance = new Advance(trip, grid.walking(), strike, List.of(target));
        return Optional.ofNullable(isSpent(trip, dash) ? null : deed(turn, advance, dash, /* ownIdea= */ false));
    }

    private static @Nullable Deed dash(TurnQuestion turn, Trip trip, boolean canAttack) {
        return canAttack || isRiding(trip) ? null : turn.dash();
    }

    private static boolean isRiding(Trip trip) {
        return !trip.steed().equals(trip.actor());
    }

    /** Whether it has no means left of going anywhere. */
    private static boolean isSpent(Trip trip, @Nullable Deed dash) {
        return !trip.pace().allowsAStep() && dash == null && !isRiding(trip);
    }

    private static @Nullable Deed deed(TurnQuestion turn, Advance advance, @Nullable Deed dash, boolean ownIdea) {
        var way = advance.wholeWay().orElse(null);
        if (way == null) {
            return null;
        }
        // Where a turn has all of the movement that is left, the usual trip is on offer if it gets anywhere.
        if (ownIdea && turn.allowsAllMovement()) {
            var part = advance.affordablePart(way);
            if (part.isPresent()) {
                return advance.trip().intending(part.get());
            }
        } else {
            for (var deed : turn.moves()) {
                if (deed instanceof Trip trip
                        && advance.by(trip).affordablePart(way).isPresent()) {
                    return deed;
                }
            }
        }
        return isRiding(advance.trip()) ? Purpose.DASH.among(turn.options()) : dash;
    }

    private static boolean canAttack(TurnQuestion turn) {
        var actor = turn.actor();
        if (turn.allowsAttack()) {
            for (var strike : actor.budget().attacks().next()) {
                if (actor.canMake(strike) && anyStands(Targets.of(actor, strike, turn.fight()))) {
                    return true;
                }
            }
        }
        return false;
    }
}
