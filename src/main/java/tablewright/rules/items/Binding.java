package tablewright.rules.items;

import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import java.util.Optional;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import java.util.stream.Stream;
import tablewright.rules.content.feature.Use;

/** Makes an item's feature one of its bearer's: named after the item, and paid for from its charges. */
final class Binding {
    static final int LONGEST_NAME = 80;

    private Binding() {}

    static boolean isChosen(Feature feature) {
        return feature.use() != Use.PASSIVE && feature.trigger() == null;
    }

    static Feature of(Feature feature, MagicItem item, int spellDifficulty) {
        return bound(feature, item, feature.requires(), spellDifficulty);
    }

    static Feature onAttack(Feature feature, MagicItem item, String attack, int spellDifficulty) {
        return bound(feature, item, with(attack, feature.requires()), spellDifficulty);
    }

    /** The same feature for an attack that is made from another, or nothing if it is not tied to that one. */
    static Optional<Feature> carriedOver(Feature feature, String from, String to) {
        var requires = feature.requires();
        if (requires.isEmpty() || !requires.get(0).equals(new Requirement.WithAttack(List.of(from)))) {
            return Optional.empty();
        }
        var rest = requires.subList(1, requires.size());
        return Optional.of(changed(feature, feature.name(), feature.limit(), with(to, rest), feature.outcomes()));
    }

    /** Makes an attack spend a piece of ammunition, and be possible only while there is one. */
    static Feature shot(String attack, MagicItem ammunition) {
        var limit = new Limit.Charges(1, ammunition.name(), ammunition.left(), null, 0);
        return new Feature(attack, Use.ATTACK, 0, null, limit, List.of(), null, List.of(), List.of(), false, null);
    }

    static String shortened(String name) {
        return name.substring(0, Math.min(name.length(), LONGEST_NAME)).strip();
    }

    private static Feature bound(Feature feature, MagicItem item, List<Requirement> requires, int spellDifficulty) {
        var powers = item.powers();
        boolean alone = powers.features().size() + powers.onAttack().size() == 1;
        String name = alone || item.name().contains(feature.name())
                ? item.name()
                : shortened(feature.name() + " (" + item.name() + ")");
        var outcomes = feature.outcomes().stream()
                .map(it -> powers.spellDc() && it instanceof Outcome.Save save ? save.with(spellDifficulty, save.damage()) : it)
                .toList();
        return changed(feature, name, limit(feature, item), requires, outcomes);
    }

    private static @Nullable Limit limit(Feature feature, MagicItem item) {
        if (feature.limit() instanceof Limit.Charges it) {
            return new Limit.Charges(it.cost(), item.name(), item.left(), it.eachMore(), it.atMost());
        }
        return item.powers().usedUp() && item.kind() != MagicItem.Kind.AMMUNITION && !feature.outcomes().isEmpty()
                ? new Limit.Charges(1, item.name(), item.left(), null, 0)
                : feature.limit();
    }

    private static List<Requirement> with(String attack, List<Requirement> others) {
        return Stream.concat(Stream.of(new Requirement.WithAttack(List.of(attack))), others.stream()).toList();
    }

    private static Feature changed(
            Feature feature, String name, @Nullable Limit limit, List<Requirement> requires, List<Outcome> outcomes) {
        return new Feature(
                name, feature.use(), 0, feature.trigger(), limit, requires, feature.affects(), outcomes,
                feature.modifiers(), true, feature.spellLevel());
    }
}
