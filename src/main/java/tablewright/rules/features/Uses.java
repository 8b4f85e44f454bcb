package tablewright.rules.features;

import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;

/** What is left of a creature's limited features. */
final class Uses {
    private Uses() {}

    /** The feature whose limit this one spends, if any. */
    static @Nullable Feature keeper(Feature feature, StatBlock creature) {
        if (feature.limit() instanceof Limit.SharedWith shared) {
            return creature.features().stream()
                    .filter(it -> it.name().equalsIgnoreCase(shared.feature()))
                    .filter(it -> it.limit() != null && !(it.limit() instanceof Limit.SharedWith))
                    .findFirst()
                    .orElse(null);
        }
        return feature.limit() == null ? null : feature;
    }
}
