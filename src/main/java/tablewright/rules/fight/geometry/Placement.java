package tablewright.rules.fight.geometry;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** Finding room for creatures that do not walk there. */
record Placement(Ground ground) {
    /** How far apart the two sides start, in squares, where the map has the room. */
    private static final int OPENING_DISTANCE = 8;

    /** Moving a rider moves its mount. */
    void byHand(Fight fight, Combatant moved, Square square) {
        var token = fight.combatants().stream()
                .filter(it -> Carried.isBy(it, moved))
                .findFirst()
                .orElse(moved);
        var space = Space.of(token, square);
        if (!ground.contains(square.x(), square.y())) {
            throw new BadInput("That square is off the map.");
        }
        obstruction(space, Crowd.inTheWayOf(fight, token)).ifPresent(why -> {
            throw new BadInput(token + " cannot stand at " + square.label() + ": " + why + ".");
        });
        Crowd.fitInto(fight, token, space);
    }

    /** Where it can, it grows around the squares that it had. */
    void refit(Fight fight, Combatant grown) {
        if (grown.square() == null || Crowd.isCarried(grown)) {
            return;
        }
        var space = Space.of(grown);
        var others = Crowd.inTheWayOf(fight, grown);
        if (!isFree(space, others)) {
            space.wider().stream()
                    .map(it -> space.at(it.corner()))
                    .filter(it -> isFree(it, others))
                    .findFirst()
                    .ifPresentOrElse(
                            it -> Crowd.fitInto(fight, grown, it), () -> setDownNear(fight, grown, space.corner()));
        }
    }

    /** It stays where it is only if the whole map is full. */
    void setDownNear(Fight fight, Combatant moved, Square wanted) {
        nearestFree(moved, wanted, Crowd.inTheWayOf(fight, moved))
                .ifPresent(it -> Crowd.fitInto(fight, moved, Space.of(moved, it)));
    }

    private Optional<String> obstruction(Space space, List<Combatant> others) {
        if (!ground.fits(space)) {
            boolean inside = space.squares().stream().allMatch(it -> ground.contains(it.x(), it.y()));
            return Optional.of(inside ? "there is a wall in the way" : "it would be off the map");
        }
        return others.stream()
                .filter(it -> space.squaresTo(Space.of(it)) == 0)
                .findFirst()
                .map(it -> it + " is there");
    }

    /** The free corners within so many feet of a space and in its sight, nearest first. */
    List<Square> freeAround(Space center, int feet, Space shape, List<Combatant> others) {
        var sight = new Sight(ground);
        return ground.around(center, feet / Geometry.SQUARE_FEET + shape.width()).squares().stream()
                .map(shape::at)
                .filter(it -> center.feetTo(it) <= feet && isFree(it, others) && sight.reaches(center, it))
                .sorted(Comparator.comparingDouble(center::straightTo))
                .map(Space::corner)
                .toList();
    }

    private boolean isFree(Space space, List<Combatant> others) {
        return ground.fits(space) && Crowd.isFree(space, others);
    }

    /** Those in view go first, so that where they stand gives no hidden creature away. */
    void deploy(Fight fight) {
        var placed = new ArrayList<Combatant>();
        var unplaced = new ArrayList<Combatant>();
        var present = Lists.keeping(fight.combatants(), it -> it.isAlive() && !Crowd.isCarried(it));
        var all = Lists.concat(Lists.keeping(present, it -> !it.isHidden()), Lists.only(present, Combatant::isHidden));
        for (var combatant : all) {
            (combatant.square() != null && isFree(Space.of(combatant), placed) ? placed : unplaced).add(combatant);
        }
        for (var combatant : unplaced) {
            var wanted = combatant.square();
            var square = nearestFree(combatant, wanted == null ? rallyPoint(combatant, placed) : wanted, placed)
                    .orElseThrow(() -> new BadInput("The map has no room for " + combatant + "."));
            Crowd.fitInto(fight, combatant, Space.of(combatant, square));
            placed.add(combatant);
        }
    }

    /** With its own side; failing that across from the other, the party to the west or the south. */
    private Square rallyPoint(Combatant combatant, List<Combatant> placed) {
        var seen = placed.stream().filter(it -> !it.isHidden()).toList();
        var ally = seen.stream().filter(it -> it.side() == combatant.side()).findFirst();
        if (ally.isPresent()) {
            return Space.of(ally.get()).corner();
        }
        var map = ground.whole();
        var middle = map.square(map.height() / 2 * map.width() + map.width() / 2);
        if (seen.isEmpty()) {
            int away = (combatant.side() == Side.PARTY ? 1 : -1) * OPENING_DISTANCE / 2;
            return map.width() >= map.height() ? middle.plus(-away, 0) : middle.plus(0, away);
        }
        var enemy = Space.of(seen.get(0));
        var shape = Space.of(combatant, middle);
        return walkFrom(enemy.corner())
                .map(shape::at)
                .filter(it -> isFree(it, placed))
                .min(Comparator.<Space>comparingInt(it -> Math.abs(OPENING_DISTANCE - Crowd.squaresToNearest(it, seen)))
                        .thenComparingDouble(it -> it.straightTo(Space.of(middle))))
                .map(Space::corner)
                .orElse(middle);
    }

    /** Nearest on foot, so that nobody is put behind a wall while there is room in front of it. */
    private Optional<Square> nearestFree(Combatant combatant, Square wanted, List<Combatant> others) {
        var shape = Space.of(combatant, wanted);
        Comparator<Square> byNearness = Comparator.comparingDouble(it -> shape.straightTo(shape.at(it)));
        Predicate<Square> free = it -> isFree(shape.at(it), others);
        var start = ground.isWall(wanted.x(), wanted.y())
                ? ground.whole().squares().stream()
                        .filter(it -> !ground.isWall(it.x(), it.y()))
                        .min(byNearness)
                : Optional.of(wanted);
        return start.flatMap(square -> walkFrom(square).filter(free).findFirst())
                .or(() -> ground.whole().squares().stream().filter(free).min(byNearness));
    }

    /** Every square that can be walked to, found only as far as it is read. */
    private Stream<Square> walkFrom(Square start) {
        var seen = new HashSet<>(List.of(start));
        var queue = new ArrayDeque<Square>();
        return Stream.iterate(start, Objects::nonNull, square -> {
                    for (var next :
                            List.of(square.plus(0, -1), square.plus(0, 1), square.plus(-1, 0), square.plus(1, 0))) {
                        if (!ground.isWall(next.x(), next.y()) && seen.add(next)) {
                            queue.add(next);
                        }
                    }
                    return queue.poll();
                })
                .limit(BattleMap.MAX_SIDE * BattleMap.MAX_SIDE);
    }
}
