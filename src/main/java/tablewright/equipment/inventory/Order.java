package tablewright.equipment.inventory;

import jakarta.ws.rs.core.MultivaluedMap;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Keyed;
import tablewright.rules.gear.Amounts;
import tablewright.rules.wealth.Coins;

/** A command as it was typed into a form or sent as JSON. docs/reference/inventories.md says which fields each type reads. */
@Schema(name = "InventoryCommand")
public record Order(
        @Nullable String type,
        @Nullable String stack,
        @Nullable String quantity,
        @Nullable String to,
        @Nullable String inside,
        @Nullable String position,
        @Nullable String coins,
        @Nullable String reason,
        @Nullable String item,
        @Nullable String name,
        @Nullable String weight,
        @Nullable String value,
        @Nullable String looksLike,
        @Nullable String kind,
        boolean unidentified,
        boolean shared,
        @Nullable List<@Nullable String> stacks,
        @Nullable List<@Nullable String> holders) {
    private static final int LONGEST_AMOUNT = 80;

    static Order of(MultivaluedMap<String, String> form) {
        return new Order(
                form.getFirst("type"),
                form.getFirst("stack"),
                form.getFirst("quantity"),
                form.getFirst("to"),
                form.getFirst("inside"),
                form.getFirst("position"),
                form.getFirst("coins"),
                form.getFirst("reason"),
                form.getFirst("item"),
                form.getFirst("name"),
                form.getFirst("weight"),
                form.getFirst("value"),
                form.getFirst("looksLike"),
                form.getFirst("kind"),
                form.containsKey("unidentified"),
                form.containsKey("shared"),
                new ArrayList<>(form.getOrDefault("stacks", List.of())),
                new ArrayList<>(form.getOrDefault("holders", List.of())));
    }

    <E extends Enum<E> & Keyed> E typeAmong(Class<E> types) {
        return Fields.choice(types, "type of command", type)
                .orElseThrow(() -> Refusal.badInput("The command needs a type."));
    }

    long stackId() {
        return required("The stack", stack);
    }

    long receiverId() {
        return required("The receiver", to);
    }

    Optional<Long> optionalReceiverId() {
        return id("The receiver", to);
    }

    @Nullable
    Long containerId() {
        return id("The container", inside).orElse(null);
    }

    int piecesOr(int usual) {
        return Fields.optionalWholeNumber("The quantity", quantity, 1, Stack.MOST_PIECES)
                .orElse(usual);
    }

    Coins amount() {
        var amount = Coins.parse("The amount", Fields.text("The amount", coins, LONGEST_AMOUNT));
        if (!amount.any()) throw Refusal.badInput("The amount must be at least 1 cp.");
        return amount;
    }

    String reasonOr(String usual) {
        String typed = Fields.optionalText("What it is for", reason, Inventories.LONGEST_REASON / 2);
        return typed.isEmpty() ? usual : usual + " (" + typed + ")";
    }

    List<Long> stackIds() {
        return ids("stack", stacks);
    }

    List<Long> holderIds() {
        return ids("holder", holders);
    }

    /** The catalog's item that {@code item} names, or else free text under {@code name}. */
    Goods goods() {
        String key = Fields.optionalText("The item", item, Item.LONGEST_KEY);
        var goods = key.isEmpty() ? freeText() : Goods.of(key);
        String label = Fields.optionalText("What it looks like", looksLike, Goods.LONGEST_NAME);
        if (!unidentified) return goods;
        return key.isEmpty() ? goods.unidentified() : goods.named(label).unidentified();
    }

    private Goods freeText() {
        String pounds = Fields.optionalText("The weight", weight, LONGEST_AMOUNT);
        String worth = Fields.optionalText("The value", value, LONGEST_AMOUNT);
        return Goods.freeText(
                Fields.text("The item’s name", name, Goods.LONGEST_NAME),
                pounds.isEmpty() ? BigDecimal.ZERO : Amounts.pounds("The weight", pounds),
                worth.isEmpty() ? 0 : Amounts.copper("The value", worth));
    }

    private static List<Long> ids(String what, @Nullable List<@Nullable String> typed) {
        List<String> given = Fields.given(typed);
        if (given.isEmpty()) throw Refusal.badInput("Choose at least one " + what + ".");
        if (given.size() > Holding.MOST_STACKS)
            throw Refusal.badInput("Choose at most " + Holding.MOST_STACKS + " at once.");
        return given.stream().map(id -> required("The " + what, id)).distinct().toList();
    }

    private static long required(String label, @Nullable String typed) {
        return id(label, typed).orElseThrow(() -> Refusal.badInput(label + " is required."));
    }

    private static Optional<Long> id(String label, @Nullable String typed) {
        String text = Fields.optionalText(label, typed, LONGEST_AMOUNT);
        if (!text.matches("\\d{0,18}")) throw Refusal.badInput(label + " must be an id, not “" + text + "”.");
        return text.isEmpty() ? Optional.empty() : Optional.of(Long.parseLong(text));
    }
}
