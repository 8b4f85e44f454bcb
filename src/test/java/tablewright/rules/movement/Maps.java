package tablewright.rules.movement;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tablewright.rules.content.Nature;
import tablewright.rules.fight.deeds.MoveQuestion;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.fight.geometry.SquareGrid;
import tablewright.rules.fight.geometry.Terrain;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

/** Maps drawn as text. */
final class Maps {
    private static final Map<Character, Set<Terrain>> TERRAIN = Map.of(
            ':', Set.of(Terrain.RUBBLE),
            '%', Set.of(Terrain.RUBBLE, Terrain.ICE),
            '~', Set.of(Terrain.DEEP_WATER),
            '^', Set.of(Terrain.CLIFF));

    private Maps() {}

    /**
     * {@code #} is a wall, {@code h} and {@code q} give half and three-quarters cover, {@code :} is rubble, {@code %}
     * icy rubble, {@code ~} deep water and {@code ^} a cliff. Rows of wall make it up to the smallest size.
     */
    static BattleMap drawn(String... rows) {
        var walls = new ArrayList<Square>();
        var terrain = new ArrayList<BattleMap.Patch>();
        var obstacles = new ArrayList<BattleMap.Obstacle>();
        int height = Math.max(BattleMap.MIN_SIDE, rows.length);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < rows[0].length(); x++) {
                char mark = y < rows.length ? rows[y].charAt(x) : '#';
                var square = new Square(x, y);
                switch (mark) {
                    case '.' -> {}
                    case '#' -> walls.add(square);
                    case 'h' -> obstacles.add(new BattleMap.Obstacle(square, Cover.HALF));
                    case 'q' -> obstacles.add(new BattleMap.Obstacle(square, Cover.THREE_QUARTERS));
                    default -> terrain.add(new BattleMap.Patch(square, TERRAIN.get(mark)));
                }
            }
        }
        return new BattleMap(rows[0].length(), height, walls, terrain, obstacles);
    }

    /** What the move on offer costs to each square, by the square's label. */
    static Map<String, Integer> costs(Scene scene, Figurine mover) {
        var costs = new LinkedHashMap<String, Integer>();
        destinations(scene, mover).forEach(it -> costs.put(it.key(), it.route().feet()));
        return costs;
    }

    static List<MoveQuestion.Destination> destinations(Scene scene, Figurine mover) {
        var trip = Trip.onItsTurn(scene.the(mover), scene.fight(), 0);
        return new MoveQuestion(trip, ((SquareGrid) scene.fight().geometry()).walking())
                .options().stream().filter(it -> it.square() != null).toList();
    }

    static Figurine beast(Figurine figurine, Map<Nature.Gait, Integer> speeds) {
        return figurine.with(draft -> draft.nature = new Nature("beast", 1, 0, 3, speeds, false));
    }
}
