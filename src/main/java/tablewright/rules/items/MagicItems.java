package tablewright.rules.items;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.feature.Limit;
import tablewright.rules.content.feature.Use;
import tablewright.rules.content.spell.Spell;
import tablewright.rules.features.ChargesSpent;
import tablewright.rules.fight.Effect;

/** Puts magic items on a stat block, and reads back what a fight has spent of them. */
public final class MagicItems {
    /** Among a stat block's picks, this and an item's name give its id. */
    static final String ID = "item.";

    private static final int LONGEST_NAME = 50;

    private MagicItems() {}

    /**
     * Bonuses of one kind do not add up: an attack that is already magical, or armor that already has as much magic,
     * gains no more. A second copy of an item adds only its charges.
     */
    public static StatBlock apply(
            StatBlock plain, List<MagicItem> carried, Function<String, Optional<Spell>> spellsByName) {
        if (carried.isEmpty()) {
            return plain;
        }
        var items = new ArrayList<MagicItem>();
        var names = new HashSet<String>();
        var inUse = new HashSet<String>();
        for (var item : carried) {
            items.add(item.as(unique(item.name(), names), item.inUse() && inUse.add(item.name())));
        }
        var creature = Boons.apply(
                plain,
                items.stream()
                        .filter(MagicItem::inUse)
                        .flatMap(it -> it.powers().gives().stream())
                        .toList());
        for (var item : items) {
            creature = ItemCasting.apply(withFeatures(withFigures(creature, item), item), item, spellsByName);
        }
        // Ammunition comes last, as it builds on all that a bow has gained.
        var bows = creature.attacks();
        for (var item : items) {
            if (item.kind() == MagicItem.Kind.AMMUNITION) {
                creature = MagicWeapons.load(creature, bows, item);
            }
        }
        return Disenchanting.noted(creature, plain, items);
    }

    private static StatBlock withFigures(StatBlock creature, MagicItem item) {
        return switch (item.kind()) {
            case WEAPON -> MagicWeapons.enchant(creature, item);
            case ARMOR, SHIELD -> Boons.protect(creature, item);
            case OTHER -> item.inUse() ? MagicWeapons.lengthenAll(creature, item.powers()) : creature;
            case AMMUNITION -> creature;
        };
    }

    private static StatBlock withFeatures(StatBlock creature, MagicItem item) {
        var features = new ArrayList<>(creature.features());
        item.powers().features().stream()
                .filter(it -> item.inUse() || Binding.isChosen(it))
                .forEach(it -> features.add(Binding.of(it, item)));
        if (creature.attacks().stream().anyMatch(it -> it.name().equals(item.attack()))) {
            item.powers().onAttack().forEach(it -> features.add(Binding.onAttack(it, item, item.attack())));
        }
        var picks = new HashMap<>(creature.picks());
        if (item.isUsedUp() || item.powers().charges() > 0) {
            picks.put(ID + item.name(), item.id());
        }
        return creature.changed(draft -> {
            draft.features = features;
            draft.picks = picks;
        });
    }

    /** The charges or pieces that these effects of a combatant show as gone, by {@link MagicItem#id()}. */
    public static Map<String, Integer> spent(StatBlock creature, List<? extends Effect> effects) {
        var spent = new TreeMap<String, Integer>();
        for (var effect : effects) {
            if (effect instanceof ChargesSpent it && creature.picks().containsKey(ID + it.item())) {
                spent.put(Objects.requireNonNull(creature.picks().get(ID + it.item())), it.used());
            }
        }
        return spent;
    }

    /** Whether an attack shoots magic ammunition, which it counts itself. */
    public static boolean bringsItsAmmunition(StatBlock creature, Attack attack) {
        return attack.weapon() != null
                && attack.weapon().is(Weapon.Property.AMMUNITION)
                && creature.features().stream()
                        .anyMatch(it -> it.use() == Use.ATTACK
                                && it.limit() instanceof Limit.Charges
                                && it.name().equals(attack.name()));
    }

    private static String unique(String name, Set<String> taken) {
        String stem = name.substring(0, Math.min(name.length(), LONGEST_NAME)).strip();
        String candidate = stem;
        for (int number = 2; !taken.add(candidate); number++) {
            candidate = stem + " " + number;
        }
        return candidate;
    }
}
