package tablewright.exchange.items;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.platform.api.SearchWords;

/** Finds a catalog's items by the names that other tools give them: {@code Plate}, {@code Crossbow Bolts (20)}. */
public final class ItemNames {
    private static final Pattern BRACKETS = Pattern.compile("\\([^()]*\\)");
    private static final Pattern BONUS = Pattern.compile(",? ?\\(?\\+([1-3])\\)? ?");
    private static final Set<String> FILLERS = Set.of("armor", "armour", "of", "the", "s", "ft", "feet", "foot");

    private final CampaignItems catalog;
    private final boolean asDm;
    private final Map<String, Item> exact = new HashMap<>();
    private final Map<String, Item> loose = new HashMap<>();
    private final Map<String, Item> unbracketed = new HashMap<>();

    /** A player finds only what the catalog offers. */
    public ItemNames(CampaignItems catalog, boolean asDm) {
        this.catalog = catalog;
        this.asDm = asDm;
        for (var item : catalog.search("", asDm, Integer.MAX_VALUE)) {
            exact.putIfAbsent(SearchWords.plain(item.name()), item);
            loose.putIfAbsent(words(item.name()), item);
            unbracketed.putIfAbsent(words(withoutBrackets(item.name())), item);
        }
        loose.remove("");
        unbracketed.remove("");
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
        return Optional.ofNullable(exact.get(SearchWords.plain(name)));
    }

    /** The same words in any order and number. A count in brackets is ignored, and so are brackets that only the catalog has. */
    public Optional<Item> like(String name) {
        String words = words(name.replaceFirst("\\(\\d+\\)$", ""));
        return exactly(name).or(() -> Optional.ofNullable(loose.getOrDefault(words, unbracketed.get(words))));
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
