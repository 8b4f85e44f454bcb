package tablewright.equipment;

import tablewright.rules.items.Scrolls;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Refusal;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;
import tablewright.rules.gear.EditedGear;
import tablewright.rules.gear.GearRules;
import tablewright.rules.gear.Prices;
import tablewright.rules.gear.Variant;

/** One campaign's catalog under its rules. */
final class Shelf implements CampaignItems {
    private record Audience(Item.Category category, boolean dm) {}

    private final Recipes recipes;
    private final RuleChoices rules;
    private final ItemColumns columns;
    private final Map<String, Entry> byKey = new HashMap<>();
    private final Map<String, List<Column>> worded = new ConcurrentHashMap<>();
    private final Map<Audience, List<String>> headings = new ConcurrentHashMap<>();
    private final List<Entry> byName;
    private final EditedGear editedGear = new EditedGear(new HashMap<>(), new HashMap<>(), new HashMap<>());

    Shelf(Map<String, BuiltInItems.Row> builtIn, Map<String, CampaignItem.Edit> edits, RuleChoices rules) {
        this(builtIn, edits, rules, SpellScrolls.NONE);
    }

    Shelf(
            Map<String, BuiltInItems.Row> builtIn,
            Map<String, CampaignItem.Edit> edits,
            RuleChoices rules,
            SpellScrolls scrolls) {
        var inForce = RuleBook.assemble(rules).sheetRules();
        this.rules = rules;
        recipes = new Recipes(builtIn, edits, new Prices(inForce.all(GearRules.class)), scrolls);
        columns = new ItemColumns(new Columns(inForce), this);
        Stream.concat(builtIn.keySet().stream(), edits.keySet().stream())
                .distinct()
                .forEach(key -> made(key).ifPresent(entry -> byKey.put(key, entry)));
        byName = byKey.values().stream()
                .sorted(Comparator.comparing(Entry::sortName)
                        .thenComparing(entry -> entry.item().key()))
                .toList();
        byName.stream()
                .filter(entry -> entry.origin() == Entry.Origin.EDITED)
                .map(Entry::item)
                .filter(item -> item.magic() == null)
                .forEach(item -> {
                    if (item.weapon() != null) editedGear.weapons().put(item.key(), item.weapon());
                    if (item.armor() != null) editedGear.armors().put(item.key(), item.armor());
                    if (item.shield() != null) editedGear.shields().put(item.key(), item.shield());
                });
    }

    Recipes recipes() {
        return recipes;
    }

    /** Whether the campaign plays no house rule. */
    boolean isPlain() {
        return rules.options().isEmpty() && rules.addOns().isEmpty();
    }

    /** All that have a row, built in or the campaign's, by name. */
    List<Entry> entries() {
        return byName;
    }

    Optional<Entry> entry(String typed) {
        String key = typed.strip().toLowerCase(Locale.ROOT);
        if (key.length() > Item.LONGEST_KEY) return Optional.empty();
        return Optional.ofNullable(byKey.get(key)).or(() -> made(key));
    }

    /** A player is refused a hidden item exactly as one that does not exist. */
    Entry entryFor(Membership member, String key) {
        return entry(key)
                .filter(entry -> member.isDm() || entry.isOffered())
                .orElseThrow(() -> Refusal.notFound("There is no item “" + key + "”."));
    }

    @Override
    public Optional<Item> find(String key) {
        return entry(key).map(Entry::item);
    }

    @Override
    public boolean isOffered(String key) {
        return entry(key).filter(Entry::isOffered).isPresent();
    }

    @Override
    public boolean isNoSecret(String key) {
        var variant = Variant.parse(key);
        return isOffered(key)
                || (entry(key)
                                .filter(entry -> entry.standing() == Entry.Standing.UNLISTED)
                                .isPresent()
                        && isOffered(recipes.scrolls()
                                .spellOf(key)
                                .map(Scrolls::blankFor)
                                .orElse(variant.base()))
                        && (variant.magic().isEmpty() || isOffered(variant.magic())));
    }

    @Override
    public List<Item> offered() {
        return byName.stream().filter(Entry::isOffered).map(Entry::item).toList();
    }

    @Override
    public List<Item> search(String words, boolean asDm, int limit) {
        return listed(Search.of(words), asDm).stream()
                .limit(limit)
                .map(Entry::item)
                .toList();
    }

    @Override
    public List<Item> piecesOf(Item armor) {
        return VariantOptions.of(this, armor).pieces().stream()
                .map(piece -> get(armor.key() + "." + piece.key()))
                .toList();
    }

    /** The DM is also offered pieces of armor by their name, and with no other match the variants that the words spell out. */
    List<Entry> listed(Search search, boolean dm) {
        var found = matching(search, entry -> entry.isListedFor(dm));
        if (!dm) return found;
        var variants = new VariantSearch(this, search);
        var scrolls = recipes.scrolls().named(search).stream().flatMap(key -> entry(key).stream());
        var matches = found.isEmpty() ? Stream.concat(variants.found().stream(), scrolls) : found.stream();
        return Stream.concat(matches, variants.pieces())
                .distinct()
                .toList();
    }

    /** Best match first; among equals, plain items before magic ones and then by name. */
    List<Entry> matching(Search search, Predicate<Entry> wanted) {
        return byName.stream()
                .filter(entry -> search.matches(entry) && wanted.test(entry))
                .collect(Collectors.groupingBy(
                        entry -> 2 * search.rank(entry) + (entry.item().magic() == null ? 0 : 1),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public List<Item> basesFor(Item magic) {
        return byName.stream()
                .filter(entry -> entry.isOffered() && entry.origin() != Entry.Origin.VARIANT)
                .map(Entry::item)
                .filter(base -> fits(magic, base))
                .toList();
    }

    @Override
    public List<String> scrollsFrom(Item blank) {
        return recipes.scrolls().madeFrom(blank.key());
    }

    static boolean fits(Item magic, Item base) {
        if (magic.magic() == null || base.magic() != null || magic.category() != base.category()) return false;
        var fits = magic.magic().fits();
        return fits.contains(base.baseKey())
                || fits.contains(base.category().key())
                || (base.armor() != null && fits.contains(base.armor().weight().key()));
    }

    @Override
    public List<Column> columns(Item item) {
        return columns.of(item);
    }

    /** Worded once, because a list is sorted by them. */
    List<Column> columns(Entry entry) {
        String key = entry.item().key();
        return byKey.containsKey(key)
                ? worded.computeIfAbsent(key, unused -> columns.of(entry.item()))
                : columns.of(entry.item());
    }

    /** The columns of a category's table, which stay the same while a search narrows it. */
    List<String> headings(Item.Category category, boolean dm) {
        return headings.computeIfAbsent(new Audience(category, dm), unused -> {
            var listed = byName.stream().filter(entry -> entry.item().category() == category && entry.isListedFor(dm));
            return ItemList.headings(listed.map(this::columns)).stream()
                    .filter(heading -> !heading.equals(ItemView.RARITY))
                    .toList();
        });
    }

    @Override
    public EditedGear editedGear() {
        return editedGear;
    }

    private Optional<Entry> made(String key) {
        var edit = recipes.edit(key);
        return recipes.figures(key)
                .map(figures ->
                        Entry.of(ItemMaker.make(key, figures), origin(key, edit), standing(key, edit), edit.version()));
    }

    private Entry.Origin origin(String key, CampaignItem.Edit edit) {
        if (key.contains(".") || recipes.scrolls().spellOf(key).isPresent()) return Entry.Origin.VARIANT;
        if (!recipes.builtIn().containsKey(key)) return Entry.Origin.OWN;
        return edit.figures().values().isEmpty() ? Entry.Origin.BUILT_IN : Entry.Origin.EDITED;
    }

    private Entry.Standing standing(String key, CampaignItem.Edit edit) {
        var row = recipes.builtIn().get(key);
        return switch (edit.listing()) {
            case OFFERED -> Entry.Standing.OFFERED;
            case HIDDEN -> Entry.Standing.HIDDEN;
            case REMOVED -> Entry.Standing.UNLISTED;
            case BY_THE_RULES ->
                row == null
                        ? Entry.Standing.UNLISTED
                        : row.isOffered(rules) ? Entry.Standing.OFFERED : Entry.Standing.OTHER_RULES;
        };
    }
}
