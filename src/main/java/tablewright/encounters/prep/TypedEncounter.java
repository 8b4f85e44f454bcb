package tablewright.encounters.prep;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A whole encounter as a script sends it. Squares are named as in a spreadsheet: {@code C7}.
 *
 * @param name if empty, it is numbered
 * @param sittingOut the ids of characters who do not take part
 * @param map if left out, a map that is already there stays
 * @param characterSquares starting squares by character id
 * @param version the one that was read, when replacing an encounter
 */
public record TypedEncounter(
        @Nullable String name,
        @Nullable String notes,
        @Nullable List<TypedGroup> groups,
        @Nullable List<Long> sittingOut,
        boolean partySurprised,
        @Nullable TypedMap map,
        @Nullable Map<Long, String> characterSquares,
        @Nullable Long version) {

    static TypedEncounter named(@Nullable String name) {
        return new TypedEncounter(name, null, null, null, false, null, null, null);
    }

    /**
     * By default one foe, there from the start, in plain sight and under its true name. A group shares initiative.
     *
     * @param wave the name of the wave that it waits for
     * @param picks what the house rules need to know of it, where that differs from its stat block
     */
    public record TypedGroup(
            @Nullable String creature,
            @Nullable String count,
            @Nullable String side,
            boolean hidden,
            @Nullable String shownAs,
            @Nullable String wave,
            boolean surprised,
            @Nullable Boolean sharesInitiative,
            @Nullable Map<String, String> picks,
            @Nullable List<String> squares) {

        static final TypedGroup PLAIN = new TypedGroup(null, null, null, false, null, null, false, null, null, null);
    }

    /** {@code paint} has squares and ranges such as {@code A1:F3} by paint. */
    public record TypedMap(
            @Nullable String width,
            @Nullable String height,
            @Nullable Map<String, List<String>> paint,
            @Nullable TypedFit image) {}

    /** How the background image lies under the grid, in squares. */
    public record TypedFit(
            @Nullable String across,
            @Nullable String left,
            @Nullable String top) {}
}
