package tablewright.equipment.shops;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Keyed;

/** What a shop that is filled at random deals in. */
enum ShopKind implements Keyed {
    GENERAL_STORE,
    WEAPONSMITH,
    ARMORER,
    BOWYER,
    TOOLMAKER,
    APOTHECARY,
    TEMPLE,
    STABLE,
    MAGIC_SHOP;

    private static final Set<String> REMEDIES = Set.of(
            "acid-vial",
            "alchemists-fire-flask",
            "alchemists-supplies",
            "antitoxin-vial",
            "healers-kit",
            "herbalism-kit",
            "oil-flask",
            "perfume-vial",
            "poison-basic-vial",
            "poisoners-kit",
            "soap",
            "surgery-tools",
            "vial");

    private static final Set<String> DEVOTIONS =
            Set.of("alms-box", "block-of-incense", "candle", "censer", "healers-kit", "holy-water-flask", "vestments");

    private static final Set<String> ARCANA =
            Set.of("component-pouch", "ink-1-ounce-bottle", "ink-pen", "parchment-one-sheet", "spellbook");

    /** What every shop of the kind has, so that nobody leaves a general store without rope. */
    List<String> staples() {
        return switch (this) {
            case GENERAL_STORE ->
                List.of(
                        "backpack",
                        "bedroll",
                        "oil-flask",
                        "rations-1-day",
                        "rope-hempen-50-feet",
                        "tinderbox",
                        "torch",
                        "waterskin");
            case WEAPONSMITH -> List.of("dagger", "spear");
            case ARMORER -> List.of("leather-armor", "shield");
            case BOWYER ->
                List.of(
                        "shortbow",
                        "quiver",
                        "arrow",
                        "arrow-shortbow",
                        "arrow-longbow",
                        "crossbow-bolt",
                        "bolt-light");
            case APOTHECARY, TEMPLE -> List.of("healers-kit", "potion-of-healing-common");
            case STABLE -> List.of("mule", "saddlebags");
            case TOOLMAKER, MAGIC_SHOP -> List.of();
        };
    }

    /** The sets that it also sells piece by piece, where the rules have pieces. */
    List<String> setsInPieces() {
        return this == ARMORER ? List.of("leather-armor", "chain-mail", "plate-armor") : List.of();
    }

    boolean dealsIn(Item item) {
        var category = item.category();
        var weapon = item.weapon();
        boolean shoots = weapon != null && weapon.ranged();
        return switch (this) {
            case GENERAL_STORE ->
                item.magic() == null
                        && EnumSet.of(Item.Category.GEAR, Item.Category.CONTAINER, Item.Category.PACK)
                                .contains(category);
            case WEAPONSMITH -> category == Item.Category.WEAPON && !shoots;
            case ARMORER -> category == Item.Category.ARMOR || category == Item.Category.SHIELD;
            case BOWYER ->
                shoots || category == Item.Category.AMMUNITION || item.kind().equals("Crossbow gear");
            case TOOLMAKER -> category == Item.Category.TOOL;
            case APOTHECARY -> category == Item.Category.POTION || REMEDIES.contains(item.baseKey());
            case TEMPLE ->
                item.kind().equals("Holy symbol")
                        || DEVOTIONS.contains(item.baseKey())
                        || (category == Item.Category.POTION && item.key().contains("healing"));
            case STABLE ->
                category == Item.Category.MOUNT
                        || category == Item.Category.TACK
                        || item.kind().equals("Drawn");
            case MAGIC_SHOP ->
                item.magic() != null || item.kind().equals("Arcane focus") || ARCANA.contains(item.baseKey());
        };
    }
}
