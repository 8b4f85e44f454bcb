package tablewright.encounters.prep;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.maps.Backdrop;
import tablewright.encounters.maps.Painting;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;

/**
 * An encounter's map, as it is stored.
 *
 * @param paint ranges of squares by paint, those beyond the edges included
 * @param paintBefore what Undo goes back to
 * @param starts where the DM has put creatures and characters, by {@link Starter#key}
 */
record Layout(
        int width,
        int height,
        Map<String, List<String>> paint,
        Map<String, List<String>> paintBefore,
        @Nullable Backdrop backdrop,
        Map<String, Square> starts) {

    static final Layout BLANK = new Layout(20, 14, Map.of(), Map.of(), null, Map.of());
    private static final Pattern DECIMAL = Pattern.compile("[-+]? ?(\\d{1,3}(\\.\\d{0,20})?|\\.\\d{1,20})");

    Painting painting() {
        return Painting.read(paint);
    }

    BattleMap battleMap() {
        return painting().within(width, height);
    }

    Layout resized(@Nullable String typedWidth, @Nullable String typedHeight) {
        return resized(
                Fields.wholeNumber("The width", typedWidth, BattleMap.MIN_SIDE, BattleMap.MAX_SIDE),
                Fields.wholeNumber("The height", typedHeight, BattleMap.MIN_SIDE, BattleMap.MAX_SIDE));
    }

    private Layout resized(int newWidth, int newHeight) {
        return new Layout(newWidth, newHeight, paint, paintBefore, backdrop, starts);
    }

    Layout painted(Map<String, List<String>> next) {
        return next.equals(paint) ? this : new Layout(width, height, next, paint, backdrop, starts);
    }

    Layout withStarts(Map<String, Square> next) {
        return new Layout(width, height, paint, paintBefore, backdrop, next);
    }

    Layout withBackdrop(@Nullable Backdrop next) {
        return new Layout(width, height, paint, paintBefore, next, starts);
    }

    /** A new image is as wide as the map. A map with nothing painted on it takes the image's shape. */
    Layout withImage(String key, double heightToWidth) {
        var next = withBackdrop(new Backdrop(key, width, rounded(width * heightToWidth), 0, 0));
        return paint.isEmpty() ? next.coveringBackdrop() : next;
    }

    /** Lays the image under the grid as typed. */
    Layout fitted(TypedEncounter.TypedFit typed) {
        if (backdrop == null) throw Refusal.badInput("This map has no image to fit. Upload one first.");
        int most = BattleMap.MAX_SIDE;
        double across = decimal("The number of squares across", typed.across(), 1, 2 * most, backdrop.across());
        return withBackdrop(new Backdrop(
                backdrop.image(),
                across,
                rounded(across * backdrop.down() / backdrop.across()),
                decimal("The shift to the right", typed.left(), -most, most, 0),
                decimal("The shift down", typed.top(), -most, most, 0)));
    }

    /** As large as the image, to the nearest square. */
    Layout coveringBackdrop() {
        if (backdrop == null) return this;
        return resized(side(backdrop.left() + backdrop.across()), side(backdrop.top() + backdrop.down()));
    }

    /** {@code 20} and {@code 20.5}, for a field. */
    public String typed(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    private static int side(double squares) {
        return (int) Math.max(BattleMap.MIN_SIDE, Math.min(BattleMap.MAX_SIDE, Math.round(squares)));
    }

    private static double rounded(double squares) {
        return Math.round(squares * 1e6) / 1e6;
    }

    private static double decimal(String label, @Nullable String typed, int min, int max, double ifEmpty) {
        var text = Fields.optionalText(label, typed, 30);
        if (text.isEmpty()) return ifEmpty;
        var plain = text.replace('−', '-').replace(',', '.');
        if (DECIMAL.matcher(plain).matches()) {
            double number = rounded(Double.parseDouble(plain.replace(" ", "")));
            if (number >= min && number <= max) return number;
        }
        throw Refusal.badInput(label + " must be a number from " + min + " to " + max + ", not “" + text + "”.");
    }
}
