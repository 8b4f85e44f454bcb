package tablewright.exchange.characters;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.characters.api.CharacterImports;
import tablewright.characters.api.TypedCharacter;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Outfits;
import tablewright.equipment.api.Stack;
import tablewright.exchange.files.OwnFormat;
import tablewright.exchange.items.ItemNames;
import tablewright.exchange.items.Words;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Refusal;
import tablewright.rules.build.Build;
import tablewright.rules.gear.Amounts;
import tablewright.rules.gear.Prices;
import tablewright.rules.gear.Variant;
import tablewright.rules.wealth.Coins;

/** Our own file of one character, which docs/exporting.md describes. */
public final class CharacterFile implements Traveler {
    private static final String FORMAT = "tablewright-character";
    private static final int VERSION = 1;
    private static final String NAME = "Name";
    private static final int LONGEST_NAME = 60;
    private static final int MOST_STACKS = 2000;
    private static final int MOST_EXPERIENCE = 100_000_000;
    private static final ObjectMapper JSON = new ObjectMapper();

    /**
     * One stack of its inventory.
     *
     * @param item the catalog's key, or empty
     * @param weight of one piece, for a campaign that lacks the item; likewise {@code cost}
     * @param spent charges or uses that are gone from each piece
     */
    public record Gear(
            String name,
            String item,
            int quantity,
            Stack.@Nullable Position position,
            boolean attuned,
            int spent,
            boolean unidentified,
            String weight,
            String cost,
            List<Gear> contents) {}

    /** Its purse, such as {@code 12 gp 3 sp}, and the stacks that are in no container. */
    public record Possessions(String coins, List<Gear> gear) {}

    private final ObjectNode file;

    private CharacterFile(ObjectNode file) {
        this.file = file;
    }

    public static Optional<Traveler> in(JsonNode entry) {
        return OwnFormat.isOf(entry, FORMAT, VERSION) && entry.path("sheet").isObject()
                ? Optional.of(new CharacterFile((ObjectNode) entry))
                : Optional.empty();
    }

    /** Only a DM's file says what unidentified things really are. */
    public static ObjectNode of(CharacterImports.Departure character, boolean forDm) {
        var file = OwnFormat.start(FORMAT, VERSION);
        file.set("sheet", character.sheet());
        file.set("build", Notation.tree(character.build()));
        file.put("experience", character.experience());
        var inventory = character.inventory();
        var gear = inventory.outermost().stream().map(it -> gear(it, inventory, forDm));
        file.set("inventory", Notation.tree(new Possessions(inventory.coins().toString(), gear.toList())));
        return file;
    }

    private static Gear gear(Stack stack, Inventory inventory, boolean forDm) {
        var item = forDm && !stack.identified() ? stack.truth().item() : stack.item();
        return new Gear(
                item.name(),
                item.key(),
                stack.quantity(),
                stack.equipped() ? stack.position() : null,
                stack.attuned(),
                forDm || stack.identified() ? stack.truth().goods().spent() : 0,
                forDm && !stack.identified(),
                Amounts.weight(Prices.poundsOf(1, item.weightPounds(), item.bundle())),
                Amounts.price(item.costCopper() / item.bundle()),
                inventory.stacks().stream()
                        .filter(it -> Objects.equals(it.inside(), stack.id()))
                        .map(it -> gear(it, inventory, forDm))
                        .toList());
    }

    @Override
    public String name() {
        return Words.line(file.at("/sheet/name").asText(), LONGEST_NAME, "Unnamed character");
    }

    @Override
    public String summary() {
        var parts = Stream.of("race", "characterClass")
                .map(it -> file.path("sheet").path(it).asText());
        return Words.line(
                parts.collect(Collectors.joining(" ")) + " · level "
                        + file.at("/sheet/level").asInt(),
                200,
                "");
    }

    @Override
    public List<CharacterImports.ClassLevels> classes() {
        return List.of();
    }

    @Override
    public CharacterImports.Arrival arrival(ItemNames names, List<String> remarks) {
        var has = part("inventory", Possessions.class);
        var unknown = new LinkedHashSet<String>();
        var pieces = has.gear().stream().map(it -> piece(it, names, unknown)).toList();
        if (pieces.stream().flatMap(Outfits.Piece::withContents).count() > MOST_STACKS) {
            throw Refusal.badInput(name() + " has more gear than an inventory holds.");
        }
        Arrivals.remarkOn(unknown, remarks);
        return new CharacterImports.Arrival(
                sheet(),
                new CharacterImports.Exported(part("build", Build.class)),
                pieces,
                has.coins().isEmpty() ? null : Coins.parse("The coins", has.coins()),
                Math.max(0, Math.min(file.path("experience").asInt(), MOST_EXPERIENCE)));
    }

    private TypedCharacter sheet() {
        try {
            return JSON.treeToValue(file.path("sheet"), TypedCharacter.class);
        } catch (JsonProcessingException | IllegalArgumentException misshapen) {
            throw Refusal.badInput("The sheet of " + name() + " has a field that is unknown or of the wrong kind.");
        }
    }

    private <T> T part(String field, Class<T> type) {
        try {
            return Notation.read(file.has(field) ? file.path(field) : file.objectNode(), type);
        } catch (Notation.Unreadable fault) {
            throw Refusal.badInput("The " + field + " of " + name() + " cannot be read: " + fault.getMessage());
        }
    }

    private static Outfits.Piece piece(Gear gear, ItemNames names, Set<String> unknown) {
        String name = Words.line(gear.name(), Goods.LONGEST_NAME, "Unnamed item");
        var known = gear.item().isEmpty()
                ? Optional.<Item>empty()
                : names.withKey(gear.item()).or(() -> names.carried(name, ""));
        if (known.isEmpty() && !gear.item().isEmpty()) unknown.add(name);
        // A magic weapon that is not to be had here should still cut.
        var goods = known.or(() ->
                        names.withKey(Variant.parse(gear.item()).withMagic("").key()))
                .map(it -> Goods.of(it.key()).named(it.name().equals(gear.name()) ? "" : name))
                .orElseGet(() -> Goods.freeText(
                        name,
                        gear.weight().isEmpty()
                                ? BigDecimal.ZERO
                                : Amounts.pounds("The weight of " + name, gear.weight()),
                        gear.cost().isEmpty() ? 0 : Amounts.copper("The cost of " + name, gear.cost())))
                .withSpent(Math.max(0, gear.spent()));
        var position = Objects.requireNonNullElse(gear.position(), Stack.Position.CARRIED);
        return new Outfits.Piece(
                gear.unidentified() ? goods.unidentified() : goods,
                Math.max(1, gear.quantity()),
                position != Stack.Position.CARRIED,
                position,
                gear.attuned(),
                gear.contents().stream().map(it -> piece(it, names, unknown)).toList());
    }

    @Override
    public Map<String, String> fields() {
        return Map.of(NAME, name());
    }

    @Override
    public void correct(UnaryOperator<String> typed) {
        file.withObjectProperty("sheet").put("name", Fields.text(NAME, typed.apply(NAME), LONGEST_NAME));
    }
}
