package tablewright.rules.content.feature;

import java.util.List;
import java.util.stream.Stream;

/** Something that a feature does. Unless it says otherwise, it happens to each creature that the feature affects. */
public sealed interface Outcome permits Bodily, Rolled, Abiding, Motion, Acting, Branching, Magical {
    /** The outcomes in its branches. */
    default List<Outcome> nested() {
        return List.of();
    }

    default Stream<Outcome> andNested() {
        return Stream.concat(Stream.of(this), nested().stream().flatMap(Outcome::andNested));
    }
}
