package tablewright.encounters.prep;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.maps.Token;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;

/**
 * Where everybody starts. Those whom the DM has not placed, or whose square is now a wall or off the map, stand as near
 * as they can, so that the editor shows exactly how the fight will open.
 */
final class StartingSquares {
    /** How far from the middle each side gathers, in squares. */
    private static final int APART = 4;

    private final BattleMap map;
    private final List<Starter> starters;
    private final Map<Starter, Square> squares = new LinkedHashMap<>();

    StartingSquares(Plan plan, Layout layout) {
        map = layout.battleMap();
        starters = Starter.in(plan);
        for (var starter : starters) {
            var chosen = layout.starts().get(starter.key());
            if (chosen != null && isFree(starter, chosen)) squares.put(starter, chosen);
        }
        for (var starter : starters) {
            if (squares.containsKey(starter)) continue;
            var wanted = layout.starts().getOrDefault(starter.key(), gatheringPoint(starter));
            byDistanceFrom(wanted)
                    .filter(it -> isFree(starter, it))
                    .findFirst()
                    .ifPresent(square -> squares.put(starter, square));
        }
    }

    /** Every square, the nearest first, and those that are as near in reading order. */
    private Stream<Square> byDistanceFrom(Square wanted) {
        int area = map.width() * map.height();
        var ranked = new long[area];
        for (int i = 0; i < area; i++) {
            long east = i % map.width() - (long) wanted.x();
            long south = i / map.width() - (long) wanted.y();
            ranked[i] = (east * east + south * south) * area + i;
        }
        Arrays.sort(ranked);
        return Arrays.stream(ranked)
                .mapToInt(it -> (int) (it % area))
                .mapToObj(i -> new Square(i % map.width(), i / map.width()));
    }

    BattleMap map() {
        return map;
    }

    Map<String, Square> byKey() {
        var byKey = new LinkedHashMap<String, Square>();
        squares.forEach((starter, square) -> byKey.put(starter.key(), square));
        return byKey;
    }

    /** Those of a group's creatures that have room, in order. */
    List<Square> of(CreatureGroup group) {
        var byKey = byKey();
        return IntStream.range(0, group.headcount())
                .mapToObj(i -> byKey.get(Starter.keyOf(group.groupId(), i)))
                .takeWhile(Objects::nonNull)
                .toList();
    }

    List<Token> tokens() {
        return starters.stream()
                .filter(squares::containsKey)
                .map(it -> it.at(Objects.requireNonNull(squares.get(it))))
                .toList();
    }

    List<String> withoutRoom() {
        return starters.stream()
                .filter(it -> !squares.containsKey(it))
                .map(Starter::name)
                .toList();
    }

    boolean includes(String key) {
        return starters.stream().anyMatch(it -> it.key().equals(key));
    }

    /** Refuses a square that it cannot stand on. */
    void check(@Nullable String key, Square square) {
        var starter = starters.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("That creature is no longer in this encounter. Reload the page."));
        var refused = starter.name() + " cannot start at " + square.label() + ": ";
        if (!map.hasRoomFor(starter.size(), square)) {
            throw Refusal.badInput(refused + "a wall or the edge of the map is in the way.");
        }
        occupant(starter, square).ifPresent(other -> {
            throw Refusal.badInput(refused + other.name() + " is there.");
        });
    }

    private Square gatheringPoint(Starter starter) {
        int east = starter.side() == Side.PARTY ? -APART : APART;
        return squares.entrySet().stream()
                .filter(it -> it.getKey().band().equals(starter.band()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(new Square(map.width() / 2 + east, map.height() / 2));
    }

    private boolean isFree(Starter starter, Square square) {
        return map.hasRoomFor(starter.size(), square)
                && occupant(starter, square).isEmpty();
    }

    private Optional<Starter> occupant(Starter starter, Square square) {
        var space = Space.of(starter.size(), square);
        return squares.entrySet().stream()
                .filter(it -> space.squaresTo(Space.of(it.getKey().size(), it.getValue())) == 0)
                .map(Map.Entry::getKey)
                .filter(other -> !other.equals(starter))
                .findFirst();
    }
}
