package tablewright.equipment.shops;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.arc.Arc;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.characters.Sheets;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.rules.wealth.Coins;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** A player with a character, and that character's holder. */
public record Shopper(Group group, Person player, long holder) {
    public static Shopper join(Group group, String name, String coins) {
        var player = group.join();
        var sheet = Sheets.fighter(name);
        sheet.keySet().removeAll(List.of("worn", "attacks"));
        Sheets.add(group, player, sheet);
        var shopper = new Shopper(group, player, holderOf(group, name));
        inventories()
                .trade(
                        group.id(),
                        null,
                        "Given",
                        List.of(new Move.OfCoins(null, shopper.holder, Coins.parse("Coins", coins))));
        return shopper;
    }

    public static JsonPath ok(Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(200);
        return response.jsonPath();
    }

    /** The message of a refusal with this status. */
    public static String refusal(int status, Response response) {
        assertThat(response.statusCode()).as(response.asString()).isEqualTo(status);
        return response.jsonPath().getString("detail");
    }

    public static Shopper atTheStash(Group group) {
        return new Shopper(group, group.dm(), inventories().stash(group.id()));
    }

    /** Answers with the stack. */
    public long get(Goods goods, int quantity) {
        return inventories()
                .trade(group.id(), null, "Given", List.of(Move.created(goods, quantity, holder)))
                .stackIds()
                .get(0);
    }

    public String coins() {
        return read().getObject("coins", Coins.class).toString();
    }

    /** Such as {@code 20 Arrow}. */
    public List<String> things() {
        return read().getList("stacks.collect { it.quantity + ' ' + it.name }");
    }

    /** The text of these pages and API calls, as the player gets them. */
    public String sees(String... paths) {
        return Stream.of(paths)
                .map(path -> (path.startsWith("/api") ? player.api() : player.htmx()).get(path))
                .map(response -> response.then().statusCode(200).extract().asString())
                .collect(Collectors.joining());
    }

    public long stack(String name) {
        return read().param("name", name).getLong("stacks.find { it.name == name }.id");
    }

    private JsonPath read() {
        return ok(player.api().get(group.api("/inventories/" + holder)));
    }

    private static long holderOf(Group group, String name) {
        return ok(group.dm().api().get(group.api("/inventories")))
                .param("name", name)
                .getLong("find { it.name == name }.id");
    }

    private static Inventories inventories() {
        return Arc.container().select(Inventories.class).get();
    }
}
