package tablewright.rules.bots;

import java.util.List;
import java.util.Optional;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.deeds.Advance;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.sheet.Strike;

/** How a bot gets to the fight on a map: it walks until its best attack reaches, and dashes if no attack does. */
public final class Approach {
    private Approach() {}

    /** Empty with no map, and whenever there is something better to do than to move. */
    public static Optional<Deed> next(TurnQuestion turn) {
        if (!(turn.fight().geometry() instanceof SquareGrid)) {
            return Optional.empty();
        }
        return Advance.onEnemies(Trip.onItsTurn(turn.actor(), turn.fight(), 0))
                .flatMap(it -> deed(turn, it, canAttack(turn)));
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
        return deed(turn, new Advance(trip, grid.walking(), strike, List.of(target)), reaches);
    }

    private static Optional<Deed> deed(TurnQuestion turn, Advance advance, boolean canAttack) {
        var way = advance.wholeWay();
        if (way.isEmpty()) {
            return Optional.empty();
        }
        var options = turn.options();
        if (options.stream().anyMatch(Bot::recovers)) {
            return Optional.empty();
        }
        boolean riding = !advance.trip().steed().equals(turn.actor());
        return options.stream()
                .filter(it -> it instanceof Trip trip
                        && advance.by(trip).affordablePart(way.get()).isPresent())
                .findFirst()
                .or(() -> options.stream()
                        .filter(it -> riding
                                ? it.key().equals(Moves.MOUNT_DASH)
                                : !canAttack && it.key().equals("dash"))
                        .findFirst());
    }

    private static boolean canAttack(TurnQuestion turn) {
        var actor = turn.actor();
        return turn.allowsAttack()
                && actor.budget().attacks().next().stream()
                        .filter(actor::canMake)
                        .anyMatch(it ->
                                Targets.of(actor, it, turn.fight()).stream().anyMatch(Combatant::isStanding));
    }
}
