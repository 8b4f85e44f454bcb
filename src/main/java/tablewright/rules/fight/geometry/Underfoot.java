package tablewright.rules.fight.geometry;

import static tablewright.rules.fight.geometry.Going.count;

import java.util.EnumSet;
import java.util.List;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Qualities;

/** The ground as one mover finds it, with whatever lies on it now. */
record Underfoot(Combatant mover, Ground ground, List<Overlay.Laid> overlays) {

    static Underfoot of(Combatant mover, Ground ground) {
        return new Underfoot(mover, ground, Overlay.allIn(mover.fight()));
    }

    boolean isPlain() {
        return overlays.isEmpty() && !ground.hasRoughGoing();
    }

    Going in(Space space, boolean crowded, boolean squeezed) {
        boolean overlaid = !overlays.isEmpty() && isSlowed(space);
        int others = count(crowded) + count(overlaid);
        if (ground.isRough(space)) {
            return inTerrain(space, others, crowded, squeezed);
        }
        return others == 0 && !squeezed ? Going.OPEN : felt(new Going(others, false, false, crowded, squeezed));
    }

    private boolean isSlowed(Space space) {
        for (int i = 0; i < overlays.size(); i++) {
            if (overlays.get(i).overlay().slows(overlays.get(i).bearer(), mover, space)) {
                return true;
            }
        }
        return false;
    }

    private Going inTerrain(Space space, int otherHindrances, boolean crowded, boolean squeezed) {
        var kinds = EnumSet.noneOf(Terrain.class);
        boolean obstacle = false;
        for (var square : space.squares()) {
            kinds.addAll(ground.terrain(square.x(), square.y()));
            obstacle |= ground.obstacle(square.x(), square.y()) != Cover.NONE;
        }
        boolean swum = kinds.remove(Terrain.DEEP_WATER);
        boolean climbed = kinds.remove(Terrain.CLIFF);
        kinds.removeIf(this::ignores);
        return felt(new Going(kinds.size() + count(obstacle) + otherHindrances, swum, climbed, crowded, squeezed));
    }

    private Going felt(Going going) {
        return going.hindrances() > 0 && Qualities.has(mover, Quality.IGNORES_DIFFICULT_TERRAIN)
                ? new Going(0, going.swum(), going.climbed(), /* crowded= */ false, going.squeezed())
                : going;
    }

    private boolean ignores(Terrain kind) {
        return switch (kind) {
            case ICE, SNOW -> Qualities.has(mover, Quality.IGNORES_ICE);
            case WEBS -> Qualities.has(mover, Quality.IGNORES_WEBS);
            default -> false;
        };
    }
}
