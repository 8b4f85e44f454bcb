package tablewright.rules.features;

import tablewright.rules.content.feature.Affects;
import tablewright.rules.fight.geometry.Aimed;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.Choice;
import java.util.Collections;
import tablewright.rules.fight.Combatant;
import java.util.Comparator;
import tablewright.rules.fight.geometry.Geometry;
import java.util.stream.IntStream;
import java.util.List;
import java.util.function.Predicate;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;

/** Laying a straight wall on the map, from one square to another. */
final class Walls {
    private Walls() {}

    private record Post(Square square) implements Choice {
        @Override
        public String key() {
            return square.label();
        }

        @Override
        public String label() {
            return square.label();
        }
    }

    static Aimed aim(Affects.Wall wall, String name, Combatant user, Table table) {
        var fight = user.fight();
        var inRange = fight.geometry().squaresWithin(user, wall.range(), true);
        if (inRange.isEmpty()) {
            return fight.geometry().aimed(fight, user, name, Area.line(wall.feet(), 0), table);
        }
        var taken = Targets.enemies(user, fight).stream()
                .filter(Combatant::isStanding)
                .map(Combatant::square)
                .toList();
        var start = pick(name + ": where does it start?", inRange, taken::contains, user, table);
        var ends = inRange.stream()
                .filter(it -> steps(start, it) < wall.feet() / Geometry.SQUARE_FEET)
                .toList();
        var end = pick(name + ": where does it end?", ends, it -> taken.contains(it) && !it.equals(start), user, table);
        var line = line(start, end);
        Predicate<Space> touches = space -> !Collections.disjoint(line, space.squares());
        return new Aimed(
                Affected.only(
                        fight.combatants(), it -> it.isAlive() && it.square() != null && touches.test(Space.of(it))),
                touches);
    }

    /** Bots take the first, so those that they like come first. */
    private static Square pick(
            String prompt, List<Square> squares, Predicate<Square> liked, Combatant user, Table table) {
        var posts = squares.stream()
                .sorted(Comparator.comparing(it -> !liked.test(it)))
                .map(Post::new)
                .toList();
        return table.pick(user, "square", prompt, posts).square();
    }

    private static int steps(Square from, Square to) {
        return Math.max(Math.abs(to.x() - from.x()), Math.abs(to.y() - from.y()));
    }

    private static List<Square> line(Square from, Square to) {
        int steps = steps(from, to);
        float whole = Math.max(1, steps);
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> new Square(
                        from.x() + Math.round((to.x() - from.x()) * i / whole),
                        from.y() + Math.round((to.y() - from.y()) * i / whole)))
                .toList();
    }
}
