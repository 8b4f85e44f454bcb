package tablewright.rules.choices;

import java.util.List;
import java.util.stream.Stream;

/**
 * A part of plain 5e or one house-rule document: everything that its package adds to the game.
 *
 * <p>Besides its topic's interface, any rule in force may implement {@code Adjustment}, {@code Hooks},
 * {@code Endowment}, {@code DeedSource} or {@code ByHand}, and is then consulted as that too.
 */
public interface Document extends Chapter {
    /** Also the key of each of its options. */
    String key();

    String title();

    String summary();

    /** Those of a long document, each in a package of its own. */
    default List<Chapter> chapters() {
        return List.of();
    }

    /** Itself, then its chapters. */
    default Stream<Chapter> parts() {
        return Stream.concat(Stream.of(this), chapters().stream());
    }
}
