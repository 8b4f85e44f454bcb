package tablewright.rules.fight.geometry;

import java.util.EnumSet;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Qualities;

/**
 * What a step into a space is like.
 *
 * @param hindrances how many kinds of difficult terrain it has: obstacles and other creatures are one kind each
 * @param crowded whether another creature is there, which slows even a flier
 */
record Going(int hindrances, boolean swum, boolean climbed, boolean crowded, boolean squeezed) {

    private static final Going OPEN = new Going(0, false, false, false, false);

    static Going in(Space space, Ground ground, Combatant mover, boolean crowded, boolean squeezed) {
        boolean overlaid = Overlay.anySlows(mover, space);
        if (!crowded && !squeezed && !overlaid && !ground.isRough(space)) {
            return OPEN;
        }
        var kinds = EnumSet.noneOf(Terrain.class);
        boolean obstacle = false;
        for (int y = space.y(); y < space.y() + space.width(); y++) {
            for (int x = space.x(); x < space.x() + space.width(); x++) {
                if (ground.isRough(x, y)) {
                    kinds.addAll(ground.terrain(x, y));
                    obstacle |= ground.obstacle(x, y) != Cover.NONE;
                }
            }
        }
        boolean swum = kinds.remove(Terrain.DEEP_WATER);
        boolean climbed = kinds.remove(Terrain.CLIFF);
        kinds.removeIf(kind -> ignores(mover, kind));
        int hindrances = kinds.size() + count(obstacle) + count(crowded) + count(overlaid);
        return hindrances > 0 && Qualities.has(mover, Quality.IGNORES_DIFFICULT_TERRAIN)
                ? new Going(0, swum, climbed, /* crowded= */ false, squeezed)
                : new Going(hindrances, swum, climbed, crowded, squeezed);
    }

    private static boolean ignores(Combatant mover, Terrain kind) {
        return switch (kind) {
            case ICE, SNOW -> Qualities.has(mover, Quality.IGNORES_ICE);
            case WEBS -> Qualities.has(mover, Quality.IGNORES_WEBS);
            default -> false;
        };
    }

    /** The feet of speed that each foot costs on top of itself, for one who has no speed made for it. */
    int extraOnFoot(Footing footing) {
        return footing.extraFor(hindrances) + count(swum) + count(climbed) + count(squeezed);
    }

    int extraInFlight() {
        return count(crowded) + count(squeezed);
    }

    private static int count(boolean applies) {
        return applies ? 1 : 0;
    }
}
