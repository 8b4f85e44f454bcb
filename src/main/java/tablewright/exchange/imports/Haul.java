package tablewright.exchange.imports;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import tablewright.exchange.characters.BeyondCharacters;
import tablewright.exchange.characters.CharacterFile;
import tablewright.exchange.characters.FightClubCharacters;
import tablewright.exchange.characters.FoundryCharacters;
import tablewright.exchange.characters.Trackers;
import tablewright.exchange.characters.Traveler;
import tablewright.exchange.creatures.Block;
import tablewright.exchange.creatures.CreatureFiles;
import tablewright.exchange.files.Grid;
import tablewright.exchange.files.JsonPieces;
import tablewright.exchange.files.Pieces;
import tablewright.exchange.files.Tag;
import tablewright.exchange.files.Upload;
import tablewright.exchange.items.DatabaseTexts;
import tablewright.exchange.items.ItemTable;
import tablewright.exchange.items.JsonWares;
import tablewright.exchange.items.Ware;
import tablewright.exchange.items.Words;
import tablewright.exchange.items.XmlWares;
import tablewright.exchange.packs.PackEntry;
import tablewright.exchange.text.Problem;
import tablewright.platform.api.Refusal;

/** All that one file holds, before any campaign has a say. */
final class Haul implements Pieces {
    private static final int MOST_CREATURES = 10_000;
    private static final int MOST_CHARACTERS = 200;
    private static final int MOST_ITEMS = 20_000;
    private static final int DEEPEST_LIST = 3;
    private static final int DEEPEST_TAG = 6;
    private static final Set<String> ITEM_LISTS = Set.of("item", "baseitem");
    private static final Set<String> CREATURE_TAGS = Set.of("monster", "npc");
    private static final Set<String> LEFT_ASIDE =
            Set.of("spell", "race", "class", "subclass", "feat", "background", "magicvariant", "vehicle");

    /** An entry of 5e-database. {@code item} is null for a spell. */
    record Described(
            String index,
            String name,
            String text,
            @Nullable Ware item) {}

    final Set<String> formats = new LinkedHashSet<>();
    final List<Block> blocks = new ArrayList<>();
    final List<Traveler> travelers = new ArrayList<>();
    final Set<PackEntry> packed = new LinkedHashSet<>();
    final List<Ware> wares = new ArrayList<>();
    final List<ItemTable> tables = new ArrayList<>();
    final List<Described> described = new ArrayList<>();
    boolean describesBuiltIn;

    private final Map<String, Integer> leftAside = new TreeMap<>();
    private String foreign = "The workbook is empty.";

    /** Refuses a file in which nothing is found. */
    static Haul of(Upload upload) {
        var haul = new Haul();
        upload.handTo(haul);
        if (haul.formats.isEmpty()) {
            var others = haul.problems().stream().map(it -> " " + it.message()).collect(Collectors.joining());
            throw Refusal.badInput(haul.foreign + others);
        }
        return haul;
    }

    List<Problem> problems() {
        return leftAside.entrySet().stream()
                .map(it -> new Problem(
                        "File", "Its " + it.getKey() + " entries (" + it.getValue() + ") are not imported."))
                .toList();
    }

    @Override
    public boolean json(JsonNode root) {
        foreign = "This JSON has no creature, character or item in a format that can be imported.";
        if (root.path("success").isBoolean() && !root.path("success").asBoolean()) {
            foreign =
                    "This is an error page of D&D Beyond, and no character. Make the character public and fetch it again.";
        }
        if (PackEntry.isPack(root)) {
            foreign = "The pack is empty.";
            PackEntry.in(root).forEach(packed::add);
            if (!packed.isEmpty()) formats.add("Tablewright pack");
        } else {
            CreatureFiles.inJson(root).ifPresent(this::take);
            search(root, "", 0);
        }
        checkRoom();
        return !formats.isEmpty() || !leftAside.isEmpty();
    }

    /** Goes through lists and wrappers, and never into a creature, whose items are its own. */
    private void search(JsonNode node, String listName, int depth) {
        if (!node.isContainerNode()) return;
        boolean named = node.has("name") || node.has("Name");
        boolean wraps = node.has("data") || node.has("character") || node.has("StatBlock") || node.has("sheet");
        if ((named || wraps || node.has("stats")) && takes(node, listName)) return;
        if (named && LEFT_ASIDE.contains(listName)) leftAside.merge(listName, 1, Integer::sum);
        if (depth == DEEPEST_LIST || (named && (depth > 0 || node.has("type")))) return;
        if (node.isArray()) node.forEach(it -> search(it, listName, depth + 1));
        for (var field : node.properties()) {
            if (!JsonPieces.mayHoldMore(field.getValue())) continue;
            // Improved Initiative's backups hold some entries as JSON inside a string.
            var value = field.getKey().contains("Characters.") ? JsonPieces.within(field.getValue()) : field.getValue();
            if (!field.getKey().contains("Encounters")) search(value, field.getKey(), depth + 1);
        }
    }

    private boolean takes(JsonNode entry, String listName) {
        return found("Tablewright character", CharacterFile.in(entry))
                || found("D&D Beyond", BeyondCharacters.in(entry))
                || found("Foundry VTT", FoundryCharacters.in(entry))
                || found("Improved Initiative", Trackers.ofImprovedInitiative(entry))
                || takesItem(entry, listName);
    }

    private boolean takesItem(JsonNode entry, String listName) {
        if (JsonWares.isDatabase(entry) || DatabaseTexts.isSpell(entry)) {
            formats.add("5e-database");
            var item = JsonWares.isDatabase(entry) ? JsonWares.ofDatabase(entry) : null;
            String name = Words.line(JsonWares.text(entry.path("name")), 120, "Unnamed");
            return described.add(
                    new Described(JsonWares.text(entry.path("index")), name, DatabaseTexts.of(entry), item));
        }
        if (JsonWares.isFoundry(entry)) return found("Foundry VTT", JsonWares.ofFoundry(entry));
        if (JsonWares.isOpen5e(entry)) return found("Open5e", JsonWares.ofOpen5e(entry));
        return ITEM_LISTS.contains(listName) && entry.has("name") && found("5etools", JsonWares.of5etools(entry));
    }

    @Override
    public void xml(Element root) {
        foreign = "This XML has no creature, character or item in the format of Fight Club 5.";
        CreatureFiles.inXml(root).ifPresent(this::take);
        search(new Tag(root), 0);
        checkRoom();
    }

    private void search(Tag tag, int depth) {
        if (found("Fight Club 5", FightClubCharacters.in(tag))) return;
        // A campaign lists coins as items.
        if (tag.name().equals("item") && !tag.text("name").matches("|\\w+ \\([cspeg]p\\)")) {
            found("Fight Club 5", XmlWares.of(tag));
        } else if (LEFT_ASIDE.contains(tag.name())) {
            leftAside.merge(tag.name(), 1, Integer::sum);
        } else if (depth < DEEPEST_TAG && !CREATURE_TAGS.contains(tag.name())) {
            tag.children().forEach(it -> search(it, depth + 1));
        }
    }

    @Override
    public boolean text(String text) {
        foreign = "No stat block or table of items was found. A stat block needs its Armor Class and Hit Points,"
                + " and a table needs headings such as Name and Cost.";
        CreatureFiles.inText(text).ifPresent(this::take);
        checkRoom();
        return !blocks.isEmpty();
    }

    @Override
    public boolean suits(Grid grid) {
        return ItemTable.guess(grid).isPlausible();
    }

    @Override
    public void grid(Grid grid) {
        formats.add("Spreadsheet");
        tables.addAll(ItemTable.allIn(grid));
    }

    private void take(CreatureFiles.Found found) {
        if (!found.blocks().isEmpty()) formats.add(found.format());
        blocks.addAll(found.blocks());
        describesBuiltIn |= found.describesBuiltIn();
    }

    private boolean found(String format, Optional<? extends Traveler> adventurer) {
        adventurer.ifPresent(it -> {
            formats.add(format);
            travelers.add(it);
            checkRoom();
        });
        return adventurer.isPresent();
    }

    private boolean found(String format, Ware ware) {
        formats.add(format);
        wares.add(ware);
        checkRoom();
        return true;
    }

    private void checkRoom() {
        checkRoom(blocks.size(), MOST_CREATURES, "creatures");
        checkRoom(packed.size(), MOST_CREATURES + MOST_ITEMS, "entries");
        checkRoom(travelers.size(), MOST_CHARACTERS, "characters");
        checkRoom(wares.size() + described.size(), MOST_ITEMS, "items and spells");
    }

    private static void checkRoom(int count, int most, String what) {
        if (count > most)
            throw Refusal.badInput(String.format(Locale.US, "The file has more than %,d %s. Split it.", most, what));
    }
}
