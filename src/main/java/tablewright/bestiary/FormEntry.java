package tablewright.bestiary;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.DamageTrait.Against;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Nature.Gait;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Feature;

/**
 * How one of a shapechanger's forms differs from its entry. What is left out is the same.
 *
 * @param speeds replace all of the entry's, together with {@code movesBy} and {@code hovers}
 * @param senses on top of the entry's, as are {@code immunities} and {@code features}
 * @param lacks the attacks and features that this form is without, and perhaps {@code Multiattack}
 */
public record FormEntry(
        @Nullable Size size,
        @Nullable ArmorClassEntry armorClass,
        Map<Gait, Integer> speeds,
        @Nullable Gait movesBy,
        boolean hovers,
        Map<CreatureEntry.Sense, Integer> senses,
        Map<Against, List<DamageType>> immunities,
        List<String> lacks,
        List<Feature> features) {

    static final String MULTIATTACK = "Multiattack";
    static final FormEntry SAME =
            new FormEntry(null, null, Map.of(), null, false, Map.of(), Map.of(), List.of(), List.of());

    public FormEntry {
        CreatureEntry.checkSpeeds(speeds, movesBy);
        Figures.allBetween("senses", senses, 5, Figures.FARTHEST);
        Figures.atMost("features", features.size(), CreatureEntry.MOST_FEATURES);
    }

    boolean has(String name) {
        return !lacks.contains(name);
    }
}
