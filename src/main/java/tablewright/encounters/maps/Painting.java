package tablewright.encounters.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.Terrain;

/** What is painted where. It has no edges, so making a map smaller takes nothing out of it. */
public final class Painting {
    private final Map<Paint, Set<Square>> squares = new LinkedHashMap<>();

    private Painting() {
        Paint.ALL.forEach(paint -> squares.put(paint, new HashSet<>()));
    }

    /** From ranges of squares by paint. Terrains may overlap; walls and better cover win over what else is there. */
    public static Painting read(Map<String, ? extends @Nullable List<String>> ranges) {
        var given = new Painting();
        ranges.forEach((key, typed) -> given.squaresOf(Paint.read(key)).addAll(Squares.inRanges(Fields.given(typed))));
        var painting = new Painting();
        Paint.ALL.forEach(paint -> painting.paint(paint, given.squaresOf(paint), true));
        return painting.paint(Paint.WALL, given.squaresOf(Paint.WALL), true);
    }

    static Painting of(BattleMap map) {
        var painting = new Painting();
        painting.squaresOf(Paint.WALL).addAll(map.walls());
        map.obstacles().forEach(it -> painting.squaresOf(Paint.of(it.cover())).add(it.square()));
        for (var patch : map.terrain()) {
            patch.kinds().forEach(kind -> painting.squaresOf(Paint.of(kind)).add(patch.square()));
        }
        return painting;
    }

    /** {@code layered} adds a terrain to those that are there, instead of replacing them. */
    public Painting paint(Paint paint, Set<Square> stroke, boolean layered) {
        squares.forEach((earlier, painted) -> {
            if (paint.covers(earlier, layered)) painted.removeAll(stroke);
        });
        squaresOf(paint).addAll(stroke);
        return this;
    }

    public Painting erase(Set<Square> stroke) {
        squares.values().forEach(painted -> painted.removeAll(stroke));
        return this;
    }

    public Map<String, List<String>> ranges() {
        var ranges = new LinkedHashMap<String, List<String>>();
        squares.forEach((paint, painted) -> {
            if (!painted.isEmpty()) ranges.put(paint.key(), Squares.ranges(painted));
        });
        return ranges;
    }

    /** The part of it that lies on a map of this size. */
    public BattleMap within(int width, int height) {
        var frame = BattleMap.empty(width, height);
        var walls = new ArrayList<Square>();
        var kinds = new HashMap<Square, Set<Terrain>>();
        var obstacles = new ArrayList<BattleMap.Obstacle>();
        squares.forEach((paint, painted) -> painted.stream()
                .filter(frame::contains)
                .forEach(square -> {
                    var cover = paint.cover();
                    var terrain = paint.terrain();
                    if (cover != null) obstacles.add(new BattleMap.Obstacle(square, cover));
                    else if (terrain != null)
                        kinds.computeIfAbsent(square, it -> new HashSet<>()).add(terrain);
                    else walls.add(square);
                }));
        var patches = kinds.entrySet().stream().map(it -> new BattleMap.Patch(it.getKey(), it.getValue()));
        return new BattleMap(width, height, walls, patches.toList(), obstacles);
    }

    public long squaresOutside(BattleMap map) {
        return squares.values().stream()
                .flatMap(Set::stream)
                .filter(it -> !map.contains(it))
                .distinct()
                .count();
    }

    Set<Square> squaresOf(Paint paint) {
        return Objects.requireNonNull(squares.get(paint));
    }
}
