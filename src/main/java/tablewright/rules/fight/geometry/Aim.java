package tablewright.rules.fight.geometry;

import java.util.List;
import java.util.stream.Collectors;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Side;

/**
 * One way to lay an area on the map.
 *
 * @param square what a cone or line points at, or the square whose north-west corner is a sphere's center or a cube's
 *     own corner
 * @param caught those in it that its user knows of
 */
public record Aim(Square square, List<Combatant> caught, Side side) implements Choice {

    @Override
    public String key() {
        return square.label();
    }

    @Override
    public String label() {
        return caught.isEmpty()
                ? "Nobody"
                : caught.stream().map(Combatant::name).collect(Collectors.joining(", "));
    }

    @Override
    public String hint() {
        long allies = caught.stream().filter(it -> it.side() == side).count();
        long enemies = caught.size() - allies;
        return "at " + square.label() + ": " + enemies + (enemies == 1 ? " enemy" : " enemies")
                + (allies == 0 ? "" : ", " + allies + (allies == 1 ? " ally" : " allies"));
    }

    int worth() {
        int worth = 0;
        for (var combatant : caught) {
            worth += worthOf(combatant, side);
        }
        return worth;
    }

    /** To a bot, sparing an ally is worth more than catching one more enemy, and the fallen are worth nothing. */
    static int worthOf(Combatant caught, Side side) {
        return caught.side() == side ? -3 : caught.isStanding() ? 2 : 0;
    }
}
