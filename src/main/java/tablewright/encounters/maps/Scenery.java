package tablewright.encounters.maps;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.fight.geometry.Square;

/**
 * The part of a map that stands still, ready to draw.
 *
 * @param imageUrl empty without a backdrop
 */
public record Scenery(
        int width, int height, List<Layer> layers, @Nullable Backdrop backdrop, String imageUrl) {

    public record Layer(Paint paint, String path) {}

    /** {@code home} is the address under which this viewer finds the campaign's images. */
    public static Scenery of(BattleMap map, @Nullable Backdrop backdrop, String home) {
        var painting = Painting.of(map);
        var layers = Paint.ALL.stream()
                .sorted(Comparator.comparing(paint -> paint.terrain() == null))
                .map(paint -> new Layer(paint, Squares.path(painting.squaresOf(paint))))
                .filter(layer -> !layer.path().isEmpty())
                .toList();
        var imageUrl = backdrop == null ? "" : home + "/map-images/" + backdrop.image();
        return new Scenery(map.width(), map.height(), layers, backdrop, imageUrl);
    }

    public String viewBox() {
        return "0 0 " + width + " " + height;
    }

    /** The lines between the squares. */
    public String gridPath() {
        return Stream.concat(
                        IntStream.range(1, width).mapToObj(x -> "M" + x + " 0v" + height),
                        IntStream.range(1, height).mapToObj(y -> "M0 " + y + "h" + width))
                .collect(Collectors.joining());
    }

    /** The letters of the columns. */
    public List<String> columns() {
        return IntStream.range(0, width)
                .mapToObj(x -> new Square(x, 0).label().replace("1", ""))
                .toList();
    }

    /** Changes whenever the image has to be drawn again. */
    public String backdropId() {
        return "backdrop-" + Integer.toHexString(Objects.hash(width, height, backdrop));
    }
}
