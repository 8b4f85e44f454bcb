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
import tablewright.rules.fight.geometry.Footing;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Route;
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
        if (book.spells != null && Rescue.errand(Trip.onItsTurn(actor, fight, 0)) != null) {
            return true;
        }
        return !isInPlace(actor, book) && Moves.wantsToMove(actor, fight);
    }

    /** Null whenever there is something better to do than to move. */
    static @Nullable Deed next(TurnQuestion turn, Playbook book) {
        if (!turn.allows(Cost.MOVEMENT) || isInPlace(turn.actor(), book)) {
            return null;
        }
        return Advance.onEnemies(Trip.onItsTurn(turn.actor(), turn.fight(), 0))
                .map(it -> deed(turn, it, canAttack(turn), /* ownIdea= */ true))
                .orElse(null);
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
                && actor.canMake(attacks.strongest())
                && anyStands(Targets.of(actor, attacks.strongest(), fight));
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
        return Optional.ofNullable(
                deed(turn, new Advance(trip, grid.walking(), strike, List.of(target)), reaches, /* ownIdea= */ false));
    }

    private static @Nullable Deed deed(TurnQuestion turn, Advance advance, boolean canAttack, boolean ownIdea) {
        var actor = turn.actor();
        boolean riding = !advance.trip().steed().equals(actor);
        var dash = canAttack || riding ? null : turn.dash();
        boolean spent =
                advance.trip().pace().farthest() < Geometry.SQUARE_FEET && !(Footing.of(actor) instanceof Moves.Gaits);
        var way = spent && dash == null && !riding ? Optional.<Route>empty() : advance.wholeWay();
        if (way.isEmpty()) {
            return null;
        }
        // Where a turn has all of the movement that is left, the usual trip is on offer if it gets anywhere.
        boolean whole = ownIdea && turn.allowsAllMovement();
        var usual = whole ? advance.affordablePart(way.get()).orElse(null) : null;
        if (usual != null) {
            return advance.trip().intending(usual);
        }
        for (var deed : turn.moves()) {
            if (deed instanceof Trip trip
                    && advance.by(trip).affordablePart(way.get()).isPresent()) {
                return deed;
            }
        }
        return riding ? Purpose.DASH.among(turn.options()) : dash;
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
