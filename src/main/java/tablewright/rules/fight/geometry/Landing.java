package tablewright.rules.fight.geometry;

import java.util.Comparator;
import java.util.List;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** A creature coming down in a free space within so many feet of another: thrown, teleported or dismounting. */
record Landing(Placement placement, Fight fight, Combatant moved, Space center, int feet) {

    /** Bots choose the nearest. */
    void ask(Combatant chooser, String prompt, Table table) {
        land(chooser, prompt, free(chooser), table);
    }

    /** The creature itself chooses, and a bot gets as near to an enemy as it can. */
    void askNearEnemies(String prompt, Table table) {
        var enemies = fight.targets(moved.side().opposite()).stream()
                .filter(Combatant::isStanding)
                .toList();
        var free = free(moved).stream()
                .sorted(Comparator.comparingInt(it -> Crowd.squaresToNearest(Space.of(moved, it), enemies)))
                .toList();
        land(moved, prompt, free, table);
    }

    private List<Square> free(Combatant chooser) {
        var known = Crowd.inTheWayOf(fight, moved);
        known.removeIf(other -> !Crowd.knowsOf(chooser, other));
        return placement.freeAround(center, feet, Space.of(moved, center.corner()), known);
    }

    /** If there is no room, or a hidden creature turns out to be there, it lands as near as it can. */
    private void land(Combatant chooser, String prompt, List<Square> free, Table table) {
        var spots = free.stream()
                .map(it -> new Spot(it, center.feetTo(Space.of(moved, it))))
                .toList();
        placement.setDownNear(
                fight,
                moved,
                spots.isEmpty()
                        ? center.corner()
                        : table.pick(chooser, "square", prompt, spots).square());
    }

    private record Spot(Square square, int feet) implements Choice {
        @Override
        public String key() {
            return square.label();
        }

        @Override
        public String label() {
            return feet + " ft. to " + square.label();
        }
    }
}
