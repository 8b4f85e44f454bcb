package tablewright.encounters.fights;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Predicate;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.effects.Afflicted;

/** The entries of the lists on the DM's forms. */
public record Pickers(
        List<Item> damageTypes, List<Item> potencies, List<Item> effects, List<Item> conditions, List<Item> abilities) {
    static final Pickers ALL = new Pickers(
            items(EnumSet.complementOf(EnumSet.of(DamageType.UNTYPED))),
            items(EnumSet.allOf(Potency.class)),
            effects(effect -> true),
            effects(Afflicted.class::isInstance),
            items(EnumSet.allOf(Ability.class)));

    public record Item(String key, String label) {}

    private static List<Item> items(Collection<? extends Keyed> values) {
        return values.stream().map(it -> new Item(it.key(), it.label())).toList();
    }

    private static List<Item> effects(Predicate<Effect> wanted) {
        return Edits.EFFECTS.entrySet().stream()
                .filter(it -> wanted.test(it.getValue()))
                .map(it -> new Item(it.getKey(), it.getValue().label()))
                .toList();
    }
}
