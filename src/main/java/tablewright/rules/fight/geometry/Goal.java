package tablewright.rules.fight.geometry;

import java.util.List;

/** Getting within so many feet of any one of some spaces. A search that knows its goal looks there first. */
public record Goal(List<Space> spaces, int feet) {
    static final Goal ANYWHERE = new Goal(List.of(), 0);

    /** The steps that it takes over open ground, and of those the fewest that must be diagonal. */
    record Rest(int steps, int diagonals) {}

    /** {@code slack} is how many squares nearer the space is taken to be. */
    Rest from(Space space, int slack) {
        int reach = feet / Geometry.SQUARE_FEET + slack;
        int steps = spaces.isEmpty() ? 0 : Integer.MAX_VALUE;
        int diagonals = 0;
        for (int i = 0; i < spaces.size(); i++) {
            int across = Math.max(0, space.columnsTo(spaces.get(i)) - reach);
            int down = Math.max(0, space.rowsTo(spaces.get(i)) - reach);
            int longer = Math.max(across, down);
            if (longer < steps || (longer == steps && Math.min(across, down) < diagonals)) {
                steps = longer;
                diagonals = Math.min(across, down);
            }
        }
        return new Rest(steps, diagonals);
    }
}
