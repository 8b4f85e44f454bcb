package tablewright.rules.features;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Affects;
import tablewright.rules.content.feature.Magical;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Aimed;
import tablewright.rules.fight.geometry.Area;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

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
                Lists.only(fight.combatants(), it -> it.isAlive() && it.square() != null && touches.test(Space.of(it))),
                touches);
    }

    /** The ground beside a wall that a zone with a margin covers. */
    static List<Square> margin(Magical.Zone terms, List<Square> wall, Activation use) {
        if (wall.isEmpty()) {
            return wall;
        }
        int wide = terms.margin() / Geometry.SQUARE_FEET;
        var near = use.fight.geometry().squaresWithin(use.user, use.reach + terms.margin(), false).stream()
                .filter(it -> !wall.contains(it) && wall.stream().anyMatch(part -> steps(part, it) <= wide))
                .toList();
        if (!terms.oneSide()) {
            return near;
        }
        var start = farthest(wall, wall.get(0));
        var end = farthest(wall, start);
        boolean across = Math.abs(end.x() - start.x()) > Math.abs(end.y() - start.y());
        // From west to east, or from south to north: either way the side on the left is named first.
        int turn = (across ? end.x() > start.x() : end.y() < start.y()) ? 1 : -1;
        var sides = List.of(
                side(across ? "North" : "West", near, it -> turn * leftOf(start, end, it) > 0),
                side(across ? "South" : "East", near, it -> turn * leftOf(start, end, it) < 0));
        var enemies = Targets.enemies(use.user, use.fight);
        return use.table
                .choose(
                        use.user,
                        new Asked<>(
                                "side",
                                () -> use.feature.name() + ": which side is dangerous?",
                                sides,
                                () -> Collections.max(
                                        sides,
                                        Comparator.comparingLong(side -> enemies.stream()
                                                .filter(it -> side.value().contains(it.square()))
                                                .count()))))
                .value();
    }

    private static Labeled<List<Square>> side(String name, List<Square> near, Predicate<Square> isOnIt) {
        return new Labeled<>(
                name.toLowerCase(Locale.ROOT),
                name,
                near.stream().filter(isOnIt).toList());
    }

    private static int leftOf(Square start, Square end, Square square) {
        return (end.y() - start.y()) * (square.x() - start.x()) - (end.x() - start.x()) * (square.y() - start.y());
    }

    private static Square farthest(List<Square> squares, Square from) {
        return Collections.max(squares, Comparator.comparingInt(it -> steps(from, it)));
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
