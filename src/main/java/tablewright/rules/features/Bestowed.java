package tablewright.rules.features;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Abiding;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.fight.Effect;

/** What an effect adds to its bearer's stat block. It is the key of the changed sheet, and is borne by nobody. */
record Bestowed(List<Feature> features, List<Modifier> modifiers, int hitPoints) implements Effect.Reshaping {
    /** Null if the stat block stays as it is. */
    static @Nullable Bestowed by(Abiding.Effect terms) {
        var hitPoints = terms.hitPoints();
        return terms.features().isEmpty() && hitPoints == null && !Refits.any(terms.modifiers())
                ? null
                : new Bestowed(terms.features(), terms.modifiers(), hitPoints == null ? 0 : hitPoints.bonus());
    }

    @Override
    public String label() {
        return "";
    }

    @Override
    public StatBlock reshape(StatBlock creature) {
        return Refits.apply(creature, modifiers).changed(draft -> {
            draft.features = Stream.concat(creature.features().stream(), features.stream())
                    .toList();
            draft.hitPoints += hitPoints;
        });
    }

    /** Hashing every outcome of every feature would take longer than the rest of a casting. */
    @Override
    public int hashCode() {
        return Objects.hash(Lists.map(features, Feature::name), modifiers, hitPoints);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bestowed it
                && hitPoints == it.hitPoints
                && Objects.equals(features, it.features)
                && Objects.equals(modifiers, it.modifiers);
    }
}
