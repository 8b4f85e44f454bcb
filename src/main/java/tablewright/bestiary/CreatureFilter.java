package tablewright.bestiary;

import java.util.Optional;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Size;

/**
 * What the list of creatures is narrowed to, beside the words of a search.
 *
 * @param type one of {@link CreatureIndex#types}, or empty for any
 */
record CreatureFilter(
        double lowestChallenge, double highestChallenge, String type, Optional<Size> size, Optional<Source> source) {
    static final CreatureFilter NONE = new CreatureFilter(0, Double.MAX_VALUE, "", Optional.empty(), Optional.empty());

    enum Source implements Keyed {
        OWN,
        BUILT_IN
    }

    boolean allows(double challenge) {
        return challenge >= lowestChallenge && challenge <= highestChallenge;
    }
}
