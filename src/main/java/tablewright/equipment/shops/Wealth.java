package tablewright.equipment.shops;

import tablewright.equipment.api.Item;
import tablewright.rules.content.Keyed;
import tablewright.rules.gear.Coin;
import tablewright.rules.wealth.Coins;

/** How much a shop that is filled at random has, and how dear it may be. */
enum Wealth implements Keyed {
    POOR(50, 8, 1, Item.Rarity.COMMON, 2),
    MODEST(200, 16, 2, Item.Rarity.COMMON, 3),
    WEALTHY(2_000, 28, 4, Item.Rarity.UNCOMMON, 5),
    OPULENT(50_000, 45, 8, Item.Rarity.VERY_RARE, 8);

    final long dearestCopper;
    final int plainWares;
    final int magicWares;
    final Item.Rarity rarest;
    final int mostBundles;

    Wealth(int dearestGold, int plainWares, int magicWares, Item.Rarity rarest, int mostBundles) {
        this.dearestCopper = Coins.of(dearestGold, Coin.GP).copper();
        this.plainWares = plainWares;
        this.magicWares = magicWares;
        this.rarest = rarest;
        this.mostBundles = mostBundles;
    }

    boolean affords(Item item) {
        var magic = item.magic();
        return item.costCopper() > 0
                && item.costCopper() <= dearestCopper
                && (magic == null || magic.rarity().compareTo(rarest) <= 0);
    }
}
