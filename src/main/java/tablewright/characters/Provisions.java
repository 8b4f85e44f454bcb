package tablewright.characters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import tablewright.characters.casting.CostlyMaterials;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.Stack;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.items.MagicItems;
import tablewright.rules.paper.PaperAttack;
import tablewright.rules.supplies.Ammunition;
import tablewright.rules.supplies.HealersKit;
import tablewright.rules.supplies.Missile;
import tablewright.rules.supplies.Supply;
import tablewright.rules.supplies.ThrownWeapons;

/** What a fight counts of a character's inventory, and how much of that it has used up. */
final class Provisions {
    private static final String HEALERS_KIT = "healers-kit";

    private Provisions() {}

    static boolean hasAmmunition(Inventory inventory) {
        return inventory.stacks().stream().anyMatch(Provisions::isPlainAmmunition);
    }

    /** With {@code countsAmmunition}, a weapon for which it has nothing to shoot gets an empty supply. */
    static List<Effect> supplies(Loadout loadout, boolean countsAmmunition) {
        var stacks = loadout.inventory().stacks();
        var quivers = stacks.stream()
                .filter(Provisions::isPlainAmmunition)
                .sorted(Comparator.comparing(it -> !it.identified()))
                .toList();
        var supplies = new ArrayList<Effect>();
        quivers.forEach(it -> supplies.add(Ammunition.of(Loadout.idOf(it), missile(it.item()), it.quantity())));
        for (var armed : loadout.weapons()) {
            var weapon = Objects.requireNonNull(armed.stack().item().weapon());
            if (weapon.is(Weapon.Property.THROWN)) {
                supplies.add(ThrownWeapons.of(armed.attack(), armed.attack(), armed.pieces()));
            } else if (countsAmmunition
                    && weapon.is(Weapon.Property.AMMUNITION)
                    && quivers.stream()
                            .noneMatch(it -> it.item().ammunitionFor().contains(weapon.key()))) {
                supplies.add(
                        Ammunition.of("", Missile.plain("", weapon.name() + " ammunition", List.of(weapon.key())), 0));
            }
        }
        stacks.stream()
                .filter(Provisions::isKit)
                .forEach(it -> supplies.add(HealersKit.of(Loadout.idOf(it), it.chargesLeft())));
        return supplies;
    }

    /** The stacks on which a stat block or a supply depends. */
    static List<Stack> counted(Loadout loadout) {
        var weapons =
                loadout.weapons().stream().map(it -> it.stack().truth().goods()).toList();
        return loadout.inventory().stacks().stream()
                .filter(it -> it.equipped()
                        || it.attuned()
                        || (it.inside() == null && weapons.contains(it.truth().goods()))
                        || isPlainAmmunition(it)
                        || isKit(it)
                        || isSpendable(it)
                        || CostlyMaterials.isOne(it))
                .toList();
    }

    /** The pieces or charges that are gone for good, by the id that their stack had when the fight began. */
    static Map<String, Integer> used(Combatant ended) {
        var used =
                new TreeMap<>(MagicItems.spent(ended.creature(), ended.effects().ofType(Effect.class)));
        Supply.of(ended).forEach(it -> used.merge(it.stack(), it.lost(), Integer::sum));
        return used;
    }

    private static boolean isPlainAmmunition(Stack stack) {
        return !stack.item().ammunitionFor().isEmpty() && stack.item().magic() == null;
    }

    private static boolean isKit(Stack stack) {
        return stack.item().baseKey().equals(HEALERS_KIT) && stack.charges() > 0;
    }

    private static Missile missile(Item item) {
        return new Missile(item.baseKey(), item.name(), item.ammunitionFor(), PaperAttack.potencyOf(item.metal()));
    }

    private static boolean isSpendable(Stack stack) {
        return MagicGear.of(List.of(stack), it -> "").stream()
                .anyMatch(it -> it.isUsedUp() || it.powers().charges() > 0);
    }
}
