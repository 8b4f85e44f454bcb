package tablewright.encounters.fights;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Ruleset;

/** The entries of the lists on the DM's forms. */
public record Pickers(
        List<Item> damageTypes, List<Item> potencies, List<Item> effects, List<Item> conditions, List<Item> abilities) {

    public record Item(String key, String label) {}

    static Pickers under(Ruleset rules) {
        return new Pickers(
                items(EnumSet.complementOf(EnumSet.of(DamageType.UNTYPED))),
                items(EnumSet.allOf(Potency.class)),
                Stream.concat(
                                rules.byHand().entrySet().stream()
                                        .map(it -> new Item(
                                                it.getKey(), it.getValue().label())),
                                items(List.of(Condition.EXHAUSTION)).stream())
                        .sorted(Comparator.comparing(Item::label))
                        .toList(),
                items(EnumSet.complementOf(EnumSet.of(Condition.EXHAUSTION))),
                items(EnumSet.allOf(Ability.class)));
    }

    private static List<Item> items(Collection<? extends Keyed> values) {
        return values.stream().map(it -> new Item(it.key(), it.label())).toList();
    }
}
