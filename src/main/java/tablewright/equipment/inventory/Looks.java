package tablewright.equipment.inventory;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Variant;

/** What goods really are, and what players take them for. It remembers its answers, so keep it for one request. */
final class Looks {
    private final CampaignItems catalog;
    private final Map<Goods, Item> truths = new HashMap<>();

    Looks(CampaignItems catalog) {
        this.catalog = catalog;
    }

    static String counted(int quantity, String name) {
        return quantity == 1 ? name : String.format(Locale.US, "%,d × %s", quantity, name);
    }

    /** The charges or uses of one piece when it is full. */
    static int charges(Item item) {
        return item.magic() == null
                ? item.uses()
                : Math.max(item.uses(), item.magic().powers().mostCharges());
    }

    /** Nobody carries a horse or a cart, nor what is loaded on it. */
    static boolean movesItself(Item item) {
        return item.category() == Item.Category.MOUNT || item.category() == Item.Category.VEHICLE;
    }

    CampaignItems catalog() {
        return catalog;
    }

    Item truth(Goods goods) {
        return truths.computeIfAbsent(goods, this::find);
    }

    Item seen(Goods goods) {
        var truth = truth(goods);
        if (!goods.known()) return lookAlike(truth, goods.name());
        return goods.name().isEmpty() || goods.key().isEmpty() ? truth : renamed(truth, goods.name());
    }

    private Item find(Goods goods) {
        var category = goods.costCopper() > 0 ? Item.Category.TREASURE : Item.Category.GEAR;
        String name = goods.name().isEmpty() ? "Unknown item" : goods.name();
        return Optional.of(goods.key())
                .filter(key -> !key.isEmpty())
                .flatMap(catalog::find)
                .orElseGet(() -> bare(name, category, null, goods.pounds(), goods.costCopper()));
    }

    /** An allow-list: of the true item, only what anybody can see by looking at it is taken over. */
    private Item lookAlike(Item truth, String label) {
        String name = label.isEmpty() ? outwardName(truth) : label;
        if (truth.key().isEmpty()) return bare(name, Item.Category.GEAR, null, truth.weightPounds(), 0);
        var plain = Stream.of(Variant.parse(truth.key()).withMagic("").key(), truth.baseKey())
                .flatMap(key -> catalog.find(key).stream())
                .filter(it -> it.magic() == null && it.category() != Item.Category.TREASURE)
                .findFirst()
                .orElse(null);
        if (plain == null) return bare(name, truth.category(), truth.slot(), usualPounds(truth), 0);
        return new Item(
                plain.key(),
                plain.baseKey(),
                name,
                plain.category(),
                plain.kind(),
                "",
                0,
                plain.weightPounds(),
                plain.bundle(),
                plain.weapon(),
                plain.armor(),
                plain.shield(),
                plain.piece(),
                plain.metal(),
                plain.slot(),
                null,
                List.of(),
                plain.ammunitionFor(),
                0,
                null);
    }

    private static String outwardName(Item truth) {
        if (truth.magic() != null) return truth.magic().looksLike();
        if (truth.category() != Item.Category.TREASURE) return truth.name();
        return truth.kind().isEmpty() ? truth.category().label() : truth.kind();
    }

    /** The same for all magic of a category, because a bag of 15 pounds would be known by its weight. */
    private static BigDecimal usualPounds(Item truth) {
        if (truth.magic() == null) return truth.weightPounds();
        return switch (truth.category()) {
            case RING, SCROLL, AMMUNITION -> BigDecimal.ZERO;
            case POTION -> new BigDecimal("0.5");
            case ROD -> BigDecimal.valueOf(2);
            case STAFF -> BigDecimal.valueOf(4);
            default -> BigDecimal.ONE;
        };
    }

    private static Item bare(
            String name, Item.Category category, Item.@Nullable Slot slot, BigDecimal pounds, long costCopper) {
        return new Item(
                "",
                "",
                name,
                category,
                "",
                "",
                costCopper,
                pounds,
                1,
                null,
                null,
                null,
                null,
                Weapon.Metal.PLAIN,
                slot,
                null,
                List.of(),
                List.of(),
                0,
                null);
    }

    private static Item renamed(Item it, String name) {
        return new Item(
                it.key(),
                it.baseKey(),
                name,
                it.category(),
                it.kind(),
                it.description(),
                it.costCopper(),
                it.weightPounds(),
                it.bundle(),
                it.weapon(),
                it.armor(),
                it.shield(),
                it.piece(),
                it.metal(),
                it.slot(),
                it.capacity(),
                it.contents(),
                it.ammunitionFor(),
                it.uses(),
                it.magic());
    }
}
