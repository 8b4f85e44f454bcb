package tablewright.rules.items;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Outcome;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Rolled;
import tablewright.rules.content.feature.Use;

/** Makes an item's feature one of its bearer's: named after the item, and paid for from its charges. */
final class Binding {
    private static final int LONGEST_NAME = 80;

    private Binding() {}

    static boolean isChosen(Feature feature) {
        return feature.use() != Use.PASSIVE && feature.trigger() == null;
    }

    static Feature of(Feature feature, MagicItem item) {
        return changed(feature, name(feature, item), limit(feature, item), feature.requires(), feature.outcomes());
    }

    /** One that is chosen makes its attacks with the weapon. Any other counts only while the weapon attacks. */
    static Feature onAttack(Feature listed, MagicItem item, String attack) {
        var feature = of(listed, item);
        var outcomes = feature.outcomes().stream()
                .map(it -> it instanceof Rolled.MakeAttack made
                        ? new Rolled.MakeAttack(List.of(attack), made.times(), made.hit())
                        : it)
                .toList();
        var requires = isChosen(feature) ? feature.requires() : with(attack, feature.requires());
        return changed(feature, feature.name(), feature.limit(), requires, outcomes);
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

    /** A potion is known by its own name, and a spell by its name and the wand's. */
    private static String name(Feature feature, MagicItem item) {
        boolean namesake = !feature.castsSpell() && item.name().contains(feature.name());
        return item.powers().usedUp() || namesake
                ? item.name()
                : shortened(
                        feature.name() + " (" + item.name().replace(" (", ", ").replace(")", "") + ")");
    }

    private static @Nullable Limit limit(Feature feature, MagicItem item) {
        if (feature.limit() instanceof Limit.Charges it) {
            return new Limit.Charges(it.cost(), item.name(), item.left(), it.eachMore(), it.atMost());
        }
        return item.powers().usedUp()
                        && item.kind() != MagicItem.Kind.AMMUNITION
                        && !feature.outcomes().isEmpty()
                ? new Limit.Charges(1, item.name(), item.left(), null, 0)
                : feature.limit();
    }

    private static List<Requirement> with(String attack, List<Requirement> others) {
        return Stream.concat(Stream.of(new Requirement.WithAttack(List.of(attack))), others.stream())
                .toList();
    }

    private static Feature changed(
            Feature feature, String name, @Nullable Limit limit, List<Requirement> requires, List<Outcome> outcomes) {
        return new Feature(
                name,
                feature.use(),
                0,
                feature.trigger(),
                limit,
                requires,
                feature.affects(),
                outcomes,
                feature.modifiers(),
                true,
                feature.spellLevel());
    }
}
