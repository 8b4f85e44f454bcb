package tablewright.equipment;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.platform.api.Refusal;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.Columns;
import tablewright.rules.gear.EditedGear;
import tablewright.rules.gear.GearRules;
import tablewright.rules.gear.Prices;
import tablewright.rules.gear.Variant;
import tablewright.rules.items.Scrolls;
import tablewright.rules.sheet.Lazy;

/** One campaign's catalog under its rules. */
final class Shelf implements CampaignItems {
    /** Of each category. More would make a menu that nobody can use, and a search still finds the rest. */
    private static final int MOST_OWN_IN_A_MENU = 100;

    private record Audience(Item.Category category, boolean dm) {}

    private final Recipes recipes;
    private final RuleChoices rules;
    private final ItemColumns columns;
    private final Map<String, Entry> byKey;
    private final Map<String, List<Column>> worded = new ConcurrentHashMap<>();
    private final Map<List<Column>, List<Column>> rows = new ConcurrentHashMap<>();
    private final Map<Audience, List<String>> headings = new ConcurrentHashMap<>();
    private final EntryIndex index;

    /** The keys whose figures follow from other items'. */
    private final Set<String> derived;

    private final List<Entry> enchantments;
    private final Lazy<List<Item>> plainGear;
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
        var inForce = Rulesets.of(rules).sheetRules();
        this.rules = rules;
        recipes = new Recipes(builtIn, edits, new Prices(inForce.all(GearRules.class)), scrolls);
        columns = new ItemColumns(new Columns(inForce), this);
        byKey = earlier == null ? new HashMap<>() : new HashMap<>(earlier.byKey);
        derived = earlier == null ? new HashSet<>() : new HashSet<>(earlier.derived);
        var stale = new HashSet<>(earlier == null ? edits.keySet() : changed);
        if (earlier == null) stale.addAll(builtIn.keySet());
        for (var key : derived) {
            if (earlier != null && !recipes.figures(key).equals(earlier.recipes.figures(key))) stale.add(key);
        }
        var gone = new ArrayList<Entry>();
        var added = new ArrayList<Entry>();
        for (var key : stale) {
            if (recipes.followsOthers(key)) derived.add(key);
            Optional.ofNullable(byKey.remove(key)).ifPresent(gone::add);
            made(key).ifPresent(added::add);
        }
        added.forEach(entry -> byKey.put(entry.item().key(), entry));
        index = (earlier == null ? EntryIndex.EMPTY : earlier.index).with(gone, added);
        enchantments = index.where(it -> it.needsBase() && it.isListedFor(true));
        plainGear = new Lazy<>(() -> shortList(index.where(Facet::isPlainGear)));
        index.where(it -> it.origin() == Entry.Origin.EDITED && !it.isMagic()).stream()
                .map(Entry::item)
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

    private static List<Item> shortList(List<Entry> entries) {
        var own = new EnumMap<Item.Category, Integer>(Item.Category.class);
        var gear = new ArrayList<Item>();
        for (var entry : entries) {
            var item = entry.item();

            if (entry.origin() != Entry.Origin.OWN || own.merge(item.category(), 1, Integer::sum) <= MOST_OWN_IN_A_MENU)
                gear.add(item);
        }
        return List.copyOf(gear);
    }

    @Override
    public List<Item> plainGear() {
        return plainGear.get();
    }

    /** The listed magic that is made on a weapon, armor, a shield or ammunition. */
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
        return index.all();
    }

    /** By name. */
    List<Entry> entries(Predicate<Facet> wanted) {
        return index.where(wanted);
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
        return entries(Facet::isOffered).stream().map(Entry::item).toList();
    }

    @Override
    public List<Item> search(String words, boolean asDm, int limit) {
        return listed(Search.of(words), asDm, any -> true).stream()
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
    List<Entry> listed(Search search, boolean dm, Predicate<Facet> wanted) {
        var found = matching(search, it -> it.isListedFor(dm) && wanted.test(it));
        if (!dm) return found;
        var variants = new VariantSearch(this, search);
        var more = variants.pieces();
        if (found.isEmpty() && matching(search, it -> it.isListedFor(true)).isEmpty()) {
            var scrolls = recipes.scrolls().named(search).stream().flatMap(key -> entry(key).stream());
            more = Stream.concat(Stream.concat(variants.found().stream(), scrolls), more);
        }
        var others = more.filter(it -> wanted.test(Facet.of(it))).toList();
        var keys = new HashSet<String>();
        return others.isEmpty()
                ? found
                : Stream.concat(found.stream(), others.stream())
                        .filter(it -> keys.add(it.item().key()))
                        .toList();
    }

    /** Best match first; among equals, plain items before magic ones and then by name. */
    List<Entry> matching(Search search, Predicate<Facet> wanted) {
        return index.matching(search, wanted);
    }

    @Override
    public List<Item> basesFor(Item magic) {
        return plainGear().stream()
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
                ? worded.computeIfAbsent(key, unused -> shared(columns.of(entry.item())))
                : columns.of(entry.item());
    }

    /** Thousands of a campaign's items are copies with the same figures. */
    private List<Column> shared(List<Column> row) {
        return rows.computeIfAbsent(row, it -> it);
    }

    /** The columns of a category's table, which stay the same while a search narrows it. */
    List<String> headings(Item.Category category, boolean dm) {
        return headings.computeIfAbsent(new Audience(category, dm), unused -> {
            var listed = entries(it -> it.category() == category && it.isListedFor(dm)).stream();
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
