package tablewright.encounters.fights;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.TreeMap;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Potency;
import tablewright.rules.downtime.Operable;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.effects.Afflicted;

/** The entries of the lists on the DM's forms. */
public record Pickers(
        List<Item> damageTypes,
        List<Item> potencies,
        List<Group> effects,
        List<Item> conditions,
        List<Item> abilities) {

    private static final String CONDITIONS = "Conditions";

    public record Item(String key, String label) {}

    public record Group(String name, List<Item> items) {}

    static Pickers under(Ruleset rules) {
        return new Pickers(
                items(EnumSet.complementOf(EnumSet.of(DamageType.UNTYPED))),
                items(EnumSet.allOf(Potency.class)),
                effects(rules),
                items(EnumSet.complementOf(EnumSet.of(Condition.EXHAUSTION))),
                items(EnumSet.allOf(Ability.class)));
    }

    private static List<Group> effects(Ruleset rules) {
        var groups = new TreeMap<String, List<Item>>();
        groups.put(CONDITIONS, new ArrayList<>(items(List.of(Condition.EXHAUSTION))));
        rules.byHand()
                .forEach((key, effect) -> groups.computeIfAbsent(headingOf(effect), heading -> new ArrayList<>())
                        .add(new Item(key, effect.label())));
        groups.values().forEach(items -> items.sort(Comparator.comparing(Item::label)));
        return groups.entrySet().stream()
                .map(it -> new Group(it.getKey(), it.getValue()))
                .toList();
    }

    private static String headingOf(Effect effect) {
        return effect instanceof Afflicted ? CONDITIONS : effect instanceof Operable ? "Wounds" : "Rulings";
    }

    private static List<Item> items(Collection<? extends Keyed> values) {
        return values.stream().map(it -> new Item(it.key(), it.label())).toList();
    }
}
