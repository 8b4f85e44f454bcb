package tablewright.encounters.prep;

import java.util.List;
import java.util.Objects;
import tablewright.encounters.maps.Paint;
import tablewright.encounters.maps.Picture;
import tablewright.encounters.maps.Scenery;
import tablewright.encounters.maps.Token;

/**
 * An encounter's map as the editor shows it.
 *
 * @param outside how many painted squares lie beyond its edges
 * @param withoutRoom the names of those for whom no square is left
 */
record Draft(Layout layout, Scenery scenery, List<Token> tokens, long outside, String withoutRoom) {

    static Draft of(Plan plan) {
        var layout = plan.layout();
        if (layout == null) throw Encounter.noMap();
        var starts = new StartingSquares(plan, layout);
        return new Draft(
                layout,
                Objects.requireNonNull(plan.scenery()),
                starts.tokens(),
                layout.painting().squaresOutside(starts.map()),
                String.join(", ", starts.withoutRoom()));
    }

    public List<Paint> paints() {
        return Paint.ALL;
    }

    public int mostMegabytes() {
        return Picture.MOST_MEGABYTES;
    }
}
