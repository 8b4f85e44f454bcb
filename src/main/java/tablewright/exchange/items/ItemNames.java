package tablewright.exchange.items;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.platform.api.SearchWords;
import tablewright.rules.sheet.Lazy;

/** Finds a catalog's items by the names that other tools give them: {@code Plate}, {@code Crossbow Bolts (20)}. */
public final class ItemNames {
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)");
    private static final Pattern BONUS = Pattern.compile(",? ?\\(?\\+([1-3])\\)? ?");
    private static final Set<String> FILLERS = Set.of("armor", "armour", "of", "the", "s", "ft", "feet", "foot");

    private final CampaignItems catalog;
    private final boolean asDm;
    private final Lazy<Map<String, Item>> exact;
    private final Lazy<Map<String, Item>> loose;
    private final Lazy<Map<String, Item>> unbracketed;

    /** A player finds only what the catalog offers. */
    public ItemNames(CampaignItems catalog, boolean asDm) {
        this.catalog = catalog;
        this.asDm = asDm;
        exact = by(SearchWords::plain);
        loose = by(ItemNames::words);
        unbracketed = by(name -> words(withoutBrackets(name)));
    }

    /** Spelling 10,000 names takes a while, and many imports name no item. */
    private Lazy<Map<String, Item>> by(UnaryOperator<String> spelling) {
        return new Lazy<>(() -> {
            var items = new HashMap<String, Item>();
            catalog.search("", asDm, Integer.MAX_VALUE).forEach(it -> items.putIfAbsent(spelling.apply(it.name()), it));
            items.remove("");
            return items;
        });
    }

    /** One that can be held as it is. */
    public Optional<Item> withKey(String key) {
        return catalog.find(key).filter(it -> !it.needsBase() && (asDm || catalog.isNoSecret(it.key())));
    }

    /** The catalog's +1 of a category, which stands for any magic that is made on a base of the DM's choice. */
    Optional<Item> madeOnAny(Item.Category category) {
        return catalog.find(category.key() + "-1");
    }

    /** The same name, but for letter case and accents. */
    public Optional<Item> exactly(String name) {
        return Optional.ofNullable(exact.get().get(SearchWords.plain(name)));
    }

    /** The same words in any order and number. A count in brackets is ignored, and so are brackets that only the catalog has. */
    public Optional<Item> like(String name) {
        String words = words(name.replaceFirst("\\(\\d+\\)$", ""));
        return exactly(name)
                .or(() -> Optional.ofNullable(loose.get().get(words)))
                .or(() -> Optional.ofNullable(unbracketed.get().get(words)));
    }

    /** Also {@code Longsword, +1} and {@code Flame Tongue Longsword}. {@code base} names the plain item, or is empty. */
    public Optional<Item> carried(String name, String base) {
        var whole = like(name).or(() -> like(withoutBrackets(name)).filter(it -> it.magic() == null));
        if (whole.isPresent() && !whole.get().needsBase()) return whole;
        var bonus = BONUS.matcher(name);
        if (bonus.find()) {
            var number = bonus.group(1);
            return like(bonus.replaceFirst(" ").strip())
                    .flatMap(plain ->
                            catalog.find(plain.category().key() + "-" + number).flatMap(it -> madeOn(it, plain)));
        }
        if (whole.isPresent() && catalog.basesFor(whole.get()).size() == 1) {
            return madeOn(whole.get(), catalog.basesFor(whole.get()).get(0));
        }
        return like(base)
                .flatMap(plain -> whole.or(() -> like(SearchWords.plain(name).replace(SearchWords.plain(base), "")))
                        .flatMap(it -> madeOn(it, plain)));
    }

    private Optional<Item> madeOn(Item magic, Item plain) {
        return magic.needsBase()
                        && exactly(magic.name()).isPresent()
                        && catalog.basesFor(magic).contains(plain)
                ? Optional.of(catalog.onBase(magic, plain))
                : Optional.empty();
    }

    private static String withoutBrackets(String name) {
        return BRACKETS.matcher(name).replaceAll("");
    }

    private static String words(String name) {
        return SearchWords.of(name).stream()
                .filter(it -> !FILLERS.contains(it))
                .map(it -> it.endsWith("s") ? it.substring(0, it.length() - 1) : it)
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
