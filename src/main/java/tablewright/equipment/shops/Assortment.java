package tablewright.equipment.shops;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** A random choice of wares from those that players can see in the catalog. The same seed makes the same choice. */
record Assortment(ShopKind kind, Wealth wealth, long seed) {
    /** What costs this much or less never runs out. */
    private static final long EVERYDAY_COPPER = 100;

    /** A magic shop has so many times the magic of another shop. */
    private static final int MAGIC_SHOP_FACTOR = 4;

    /** An item, and how many pieces of it if they are limited. */
    record Drawn(Item item, OptionalInt pieces) {}

    static Assortment read(@Nullable String kind, @Nullable String wealth, @Nullable Long seed) {
        return new Assortment(
                Fields.choice(ShopKind.class, "kind of shop", kind)
                        .orElseThrow(() -> Refusal.badInput("Choose the kind of shop.")),
                Fields.choice(Wealth.class, "wealth", wealth).orElse(Wealth.MODEST),
                seed == null ? new Random().nextLong() : seed);
    }

    List<Drawn> draw(CampaignItems catalog, Set<String> listedKeys) {
        var random = new Random(seed);
        var offered = new ArrayList<>(catalog.offered());
        Collections.shuffle(offered, random);
        var staples = kind.staples().stream()
                .filter(catalog::isOffered)
                .map(catalog::get)
                .toList();
        // Variants and scrolls take long to make, so the streams stop at as many as the shop has room for.
        Function<Predicate<Item>, Stream<Item>> candidates = sort -> Stream.concat(
                        staples.stream().filter(sort),
                        offered.stream()
                                .filter(sort)
                                .filter(item -> !isStaple(item) && mayDealIn(item))
                                .flatMap(item ->
                                        item.needsBase() ? onSomeBase(item, catalog, random).stream() : Stream.of(item))
                                .map(item -> withSomeSpell(item, catalog, random))
                                .filter(kind::dealsIn))
                .filter(item -> wealth.affords(item) && !listedKeys.contains(item.key()));
        int magicWares = wealth.magicWares * (kind == ShopKind.MAGIC_SHOP ? MAGIC_SHOP_FACTOR : 1);
        var armorPieces = kind.setsInPieces().stream()
                .filter(catalog::isOffered)
                .map(catalog::get)
                .filter(wealth::affords)
                .flatMap(set -> catalog.piecesOf(set).stream())
                .filter(item -> catalog.isNoSecret(item.key()) && !listedKeys.contains(item.key()));
        return Stream.of(
                        candidates
                                .apply(item -> item.magic() == null)
                                .limit(wealth.plainWares + kind.staples().size()),
                        candidates.apply(item -> item.magic() != null).limit(magicWares),
                        armorPieces)
                .flatMap(items -> items)
                .map(item -> new Drawn(item, pieces(item, random)))
                .toList();
    }

    /** Whether a magic weapon shoots depends on what it is made on. */
    private boolean mayDealIn(Item item) {
        return kind.dealsIn(item) || (kind == ShopKind.BOWYER && item.needsBase());
    }

    private boolean isStaple(Item item) {
        return kind.staples().contains(item.key());
    }

    private static Optional<Item> onSomeBase(Item magic, CampaignItems catalog, Random random) {
        var bases = catalog.basesFor(magic);
        return bases.isEmpty()
                ? Optional.empty()
                : Optional.of(catalog.onBase(magic, bases.get(random.nextInt(bases.size()))));
    }

    private static Item withSomeSpell(Item item, CampaignItems catalog, Random random) {
        var scrolls = catalog.scrollsFrom(item);
        return scrolls.isEmpty() ? item : catalog.get(scrolls.get(random.nextInt(scrolls.size())));
    }

    private OptionalInt pieces(Item item, Random random) {
        if (item.magic() == null && item.costCopper() <= EVERYDAY_COPPER) return OptionalInt.empty();
        boolean oneOfAKind = item.magic() != null && item.category() != Item.Category.POTION;
        return OptionalInt.of(item.bundle() * (oneOfAKind ? 1 : 1 + random.nextInt(wealth.mostBundles)));
    }
}
