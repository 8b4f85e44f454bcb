package tablewright.exchange.downloads;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Ledgers;
import tablewright.equipment.api.Stack;
import tablewright.exchange.items.Words;
import tablewright.rules.gear.Coin;
import tablewright.rules.gear.Prices;
import tablewright.rules.wealth.Coins;

/** Inventories and the ledger as tables. Only the DM's say what unidentified things really are. */
final class InventoryTables {
    private static final List<String> STACK_HEADINGS = List.of(
            "Holder", "Item", "Quantity", "Weight (lb)", "Value (gp)", "Inside", "Equipped", "Attuned", "Charges left");
    private static final List<String> LEDGER_HEADINGS =
            List.of("Time (UTC)", "By", "Reason", "From", "To", "What", "Quantity", "Coins (gp)", "Reversed");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private InventoryTables() {}

    /** A container's weight is without its contents, so that the column adds up. */
    static CsvFile stacks(List<Inventory> inventories, boolean forDm) {
        return new CsvFile(
                STACK_HEADINGS,
                inventories.stream()
                        .flatMap(inventory -> Stream.concat(
                                coins(inventory), inventory.stacks().stream().map(it -> row(it, inventory, forDm)))));
    }

    private static Stream<List<Object>> coins(Inventory inventory) {
        return Stream.of(Coin.values())
                .filter(it -> inventory.coins().count(it) > 0)
                .map(coin -> {
                    var pile = Coins.of(inventory.coins().count(coin), coin);
                    return List.of(
                            inventory.holder().name(),
                            Words.capitalized(coin.metal()) + " pieces",
                            pile.count(coin),
                            pile.pounds(),
                            CsvFile.gold(pile.copper()),
                            "",
                            "",
                            "",
                            "");
                });
    }

    private static List<Object> row(Stack stack, Inventory inventory, boolean forDm) {
        boolean revealed = forDm && !stack.identified();
        var item = revealed ? stack.truth().item() : stack.item();
        return List.of(
                inventory.holder().name(),
                stack.name() + (revealed ? " (really " + item.name() + ")" : ""),
                stack.quantity(),
                Prices.poundsOf(
                        stack.quantity(),
                        stack.item().weightPounds(),
                        stack.item().bundle()),
                forDm || stack.identified() ? CsvFile.gold(item.costCopper() * stack.quantity() / item.bundle()) : "",
                Optional.ofNullable(stack.inside())
                        .flatMap(inventory::stack)
                        .map(Stack::name)
                        .orElse(""),
                stack.equipped() ? stack.position().label() : "",
                CsvFile.yesIf(stack.attuned()),
                stack.charges() == 0 ? "" : stack.chargesLeft());
    }

    static CsvFile ledger(Stream<Ledgers.Transfer> transfers) {
        return new CsvFile(
                LEDGER_HEADINGS,
                transfers.map(it -> List.of(
                        TIME.format(it.at()),
                        it.by(),
                        it.reason(),
                        it.from(),
                        it.to(),
                        it.what(),
                        CsvFile.unlessZero(it.quantity()),
                        it.copper() == 0 ? "" : CsvFile.gold(it.copper()),
                        CsvFile.yesIf(it.reversed()))));
    }
}
