package tablewright.rules.items;

import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Mundane;
import tablewright.rules.content.Protection;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.feature.Feature;

/** Works out what a bearer of magic items is in antimagic. */
final class Disenchanting {
    private Disenchanting() {}

    /** {@code plain} may count the bonuses of weapons, armor and shields already. */
    static StatBlock noted(StatBlock enchanted, StatBlock plain, List<MagicItem> items) {
        if (Lists.all(items, it -> it.isUsedUp() && it.kind() != MagicItem.Kind.AMMUNITION)) {
            return enchanted;
        }
        var bare = withPlainArmor(plain);
        for (var item : Lists.only(items, it -> it.kind() == MagicItem.Kind.WEAPON)) {
            bare = MagicWeapons.disenchant(bare, item);
        }
        var own = Lists.map(plain.features(), Feature::name);
        var given = Lists.only(Lists.map(enchanted.features(), Feature::name), it -> !own.contains(it));
        var mundane = Mundane.of(bare, List.copyOf(given));
        return enchanted.changed(draft -> draft.mundane = mundane);
    }

    private static StatBlock withPlainArmor(StatBlock creature) {
        var old = creature.protection();
        int total = old.armorClass() - old.armorMagic() - old.shieldMagic();
        return creature.changed(draft -> draft.protection =
                new Protection(total, old.armor(), old.shields(), old.natural(), 0, 0, old.otherBonus()));
    }
}
