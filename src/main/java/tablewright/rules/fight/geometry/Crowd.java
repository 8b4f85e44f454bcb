package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Side;

/** Who is on the field, and who knows of whom. */
final class Crowd {
    private Crowd() {}

    /** Nothing that is offered to a player may depend on a hidden creature. The DM's creatures know their own. */
    static boolean knowsOf(Combatant viewer, Combatant other) {
        return !other.isHidden()
                || viewer.isHidden()
                || (viewer.side() == Side.FOES && !viewer.creature().character());
    }

    /** Everyone else who is alive and on the map, hidden or not. */
    static List<Combatant> others(Fight fight, Combatant one) {
        return Lists.only(fight.combatants(), it -> isAnother(one, it));
    }

    static boolean isAnother(Combatant one, Combatant other) {
        return !other.equals(one) && other.square() != null && other.isAlive();
    }

    static boolean isInTheWayOf(Combatant mover, Combatant other) {
        return isAnother(mover, other) && !isCarried(other);
    }

    /** The others who take up room. */
    static List<Combatant> inTheWayOf(Fight fight, Combatant mover) {
        return Lists.only(fight.combatants(), it -> isInTheWayOf(mover, it));
    }

    static boolean isSeenInTheWayOf(Combatant mover, Combatant other) {
        return isInTheWayOf(mover, other) && knowsOf(mover, other);
    }

    /** Those of the others who take up room within so many squares of a space. */
    static List<Combatant> inTheWayNear(Fight fight, Combatant mover, Space space, int squares) {
        List<Combatant> near = List.of();
        var combatants = fight.combatants();
        for (int i = 0; i < combatants.size(); i++) {
            var other = combatants.get(i);
            if (other.square() != null && space.isWithin(squares, Space.of(other)) && isInTheWayOf(mover, other)) {
                near = near.isEmpty() ? new ArrayList<>(combatants.size() - i) : near;
                near.add(other);
            }
        }
        return near;
    }

    static boolean isFree(Space space, List<Combatant> others) {
        for (int i = 0; i < others.size(); i++) {
            if (space.isWithin(0, Space.of(others.get(i)))) {
                return false;
            }
        }
        return true;
    }

    static int squaresToNearest(Space space, List<Combatant> others) {
        return others.stream()
                .mapToInt(it -> space.squaresTo(Space.of(it)))
                .min()
                .orElse(0);
    }

    static boolean isCarried(Combatant combatant) {
        return combatant.heeds(HookPoint.CARRIED);
    }

    /** Moves a creature and whoever it carries. It squeezes if the space is narrower than itself. */
    static void fitInto(Fight fight, Combatant moved, Space space) {
        if (space.width() < Space.fullWidth(moved)) {
            moved.effects().add(new Squeezing(), Expiry.NEVER);
        } else if (Squeezing.affects(moved)) {
            moved.effects().removeAll(Squeezing.class);
        }
        put(fight, moved, space.corner());
    }

    private static void put(Fight fight, Combatant moved, Square square) {
        moved.placeAt(square);
        if (!fight.anyEffectHeeds(HookPoint.CARRIED)) {
            return;
        }
        for (var other : fight.combatants()) {
            if (Carried.isBy(moved, other) && !square.equals(other.square())) {
                put(fight, other, square);
            }
        }
    }

    /** It was moved against its will, which shakes it if it is carried, and whoever it carries. */
    static void jolt(Fight fight, Combatant moved) {
        for (var other : fight.combatants()) {
            for (var carried : other.effects().ofType(Carried.class)) {
                if (other.equals(moved) || carried.carrier().equals(moved.id())) {
                    carried.jolt(other);
                }
            }
        }
    }
}
