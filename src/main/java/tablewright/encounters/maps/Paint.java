package tablewright.encounters.maps;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.geometry.Cover;
import tablewright.rules.fight.geometry.Terrain;

/** Something that a square can be painted with: a wall, an obstacle that gives {@code cover}, or a {@code terrain}. */
public record Paint(
        String key,
        String label,
        @Nullable Cover cover,
        @Nullable Terrain terrain) {
    public static final Paint WALL = new Paint("wall", "Wall", null, null);

    public static final List<Paint> ALL = Stream.concat(
                    Stream.of(WALL, of(Cover.HALF), of(Cover.THREE_QUARTERS)),
                    Arrays.stream(Terrain.values()).map(Paint::of))
            .toList();

    static Paint of(Cover cover) {
        return new Paint(cover.key() + "-cover", cover == Cover.HALF ? "Half cover" : "¾ cover", cover, null);
    }

    static Paint of(Terrain terrain) {
        return new Paint(terrain.key(), terrain.label(), null, terrain);
    }

    public static Paint read(@Nullable String typed) {
        var word = Fields.text("The paint", typed, 60);
        return ALL.stream()
                .filter(it -> it.key.equalsIgnoreCase(word) || it.label.equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput("“" + word + "” is not a known paint. Use one of: "
                        + ALL.stream().map(Paint::key).collect(Collectors.joining(", ")) + "."));
    }

    /** A wall shares its square with nothing. An obstacle stands on any terrain. */
    boolean covers(Paint earlier, boolean layered) {
        return equals(WALL)
                || earlier.equals(WALL)
                || (cover != null && earlier.cover != null)
                || (terrain != null && earlier.terrain != null && !layered);
    }
}
