package tablewright.equipment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
import tablewright.rules.items.Scrolls;

/** One campaign's catalog under its rules. */
final class Shelf implements CampaignItems {
    /** Of each category. More would make a menu that nobody can use, and a search still finds the rest. */
    private static final int MOST_OWN_IN_A_MENU = 100;

    private static final Comparator<Entry> BY_NAME = Comparator.comparing(Entry::sortName)
            .thenComparing(entry -> entry.item().key());

    private record Audience(Item.Category category, boolean dm) {}

    private final Recipes recipes;
    private final RuleChoices rules;
    private final ItemColumns columns;
    private final Map<String, Entry> byKey;
    private final Map<String, List<Column>> worded = new ConcurrentHashMap<>();
    private final Map<Audience, List<String>> headings = new ConcurrentHashMap<>();
    private final List<Entry> byName;
    private final List<Entry> enchantments;
    private final List<Item> plainGear;
    private final EditedGear editedGear = new EditedGear(new HashMap<>(), new HashMap<>(), new HashMap<>());

    Shelf(Map<String, BuiltInItems.Row> builtIn, Map<String, CampaignItem.Edit> edits, RuleChoices rules) {
        this(builtIn, edits, rules, SpellScrolls.NONE);
    }

    Shelf(
            Map<String, BuiltInItems.Row> builtIn,
            Map<String, CampaignItem.Edit> edits,
            RuleChoices rules,
            SpellScrolls scrolls) {
        this(builtIn, edits, rules, scrolls, null, Set.of());
    }

    /** Keeps those of an earlier shelf's entries that the changed keys leave as they were. */
    private Shelf(
            Map<String, BuiltInItems.Row> builtIn,
            Map<String, CampaignItem.Edit> edits,
            RuleChoices rules,
            SpellScrolls scrolls,
            @Nullable Shelf earlier,
            Set<String> changed) {
        var inForce = RuleBook.assemble(rules).sheetRules();
        this.rules = rules;
        recipes = new Recipes(builtIn, edits, new Prices(inForce.all(GearRules.class)), scrolls);
        columns = new ItemColumns(new Columns(inForce), this);
        byKey = new HashMap<>(2 * (builtIn.size() + edits.size()));
        var entries = new ArrayList<Entry>();
        Consumer<Entry> add = entry -> {
            entries.add(entry);
            byKey.put(entry.item().key(), entry);
        };
        if (earlier != null) {
            earlier.byName.stream()
                    .filter(entry -> !changed.contains(entry.item().key()) && !followsAChange(entry, earlier))
                    .forEach(add);
        }
        for (var keys : List.of(builtIn.keySet(), edits.keySet())) {
            for (var key : keys) {
                if (!byKey.containsKey(key)) made(key).ifPresent(add);
            }
        }
        entries.sort(BY_NAME);
        byName = Collections.unmodifiableList(entries);
        enchantments = entries.stream().filter(it -> it.item().needsBase()).toList();
        plainGear = shortList(entries);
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

    /** This shelf after some edits, in a fraction of the time that a large one takes to make. */
    Shelf with(Map<String, CampaignItem.Edit> changes) {
        var edits = new HashMap<>(recipes.edits());
        edits.putAll(changes);
        return new Shelf(recipes.builtIn(), edits, rules, recipes.scrolls(), this, changes.keySet());
    }

    /** An item of the campaign's own is made from no other, unless it is a pack. */
    private boolean followsAChange(Entry entry, Shelf earlier) {
        var item = entry.item();
        return (entry.origin() != Entry.Origin.OWN
                        || !item.key().startsWith(Recipes.OWN)
                        || !item.contents().isEmpty())
                && !recipes.figures(item.key()).equals(earlier.recipes.figures(item.key()));
    }

    private static List<Item> shortList(List<Entry> entries) {
        var own = new EnumMap<Item.Category, Integer>(Item.Category.class);
        var gear = new ArrayList<Item>();
        for (var entry : entries) {
            var item = entry.item();
            if (!entry.isOffered() || item.magic() != null || !item.category().isForFights()) continue;
            if (entry.origin() != Entry.Origin.OWN || own.merge(item.category(), 1, Integer::sum) <= MOST_OWN_IN_A_MENU)
                gear.add(item);
        }
        return Collections.unmodifiableList(gear);
    }

    @Override
    public List<Item> plainGear() {
        return plainGear;
    }

    /** The magic that is made on a weapon, armor, a shield or ammunition. */
    List<Entry> enchantments() {
        return enchantments;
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
        var pieces = variants.pieces().toList();
        // Comparing thousands of items takes longer than finding them.
        return found.isEmpty() || !pieces.isEmpty()
                ? Stream.concat(matches, pieces.stream()).distinct().toList()
                : found;
    }

    /** Best match first; among equals, plain items before magic ones and then by name. */
    List<Entry> matching(Search search, Predicate<Entry> wanted) {
        var byRank =
                Stream.generate(ArrayList<Entry>::new).limit(2L * Search.RANKS).toList();
        for (var entry : byName) {
            if (search.matches(entry) && wanted.test(entry)) {
                byRank.get(2 * search.rank(entry) + (entry.item().magic() == null ? 0 : 1))
                        .add(entry);
            }
        }
        var found = new ArrayList<Entry>();
        byRank.forEach(found::addAll);
        return found;
    }

    @Override
    public List<Item> basesFor(Item magic) {
        return plainGear.stream()
                .filter(base -> !base.key().contains(".") && fits(magic, base))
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
