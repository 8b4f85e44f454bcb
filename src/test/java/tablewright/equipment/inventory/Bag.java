package tablewright.equipment.inventory;

import io.restassured.path.json.JsonPath;
import io.restassured.response.ValidatableResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.rules.wealth.Coins;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** One holder, as one person reaches it through the API. */
record Bag(Group group, Person person, long id) {
    /** A hireling, whom every player can use. */
    static Bag shared(Group group, String name) {
        return open(group, Map.of("kind", "npc", "name", name, "shared", true));
    }

    static Bag open(Group group, Map<String, Object> holder) {
        var opened = group.dm()
                .api()
                .body(holder)
                .post(group.api("/inventories"))
                .then()
                .statusCode(200);
        return new Bag(group, group.dm(), opened.extract().jsonPath().getLong("id"));
    }

    static Bag named(Group group, String name) {
        var all = group.dm().api().get(group.api("/inventories")).jsonPath();
        return new Bag(group, group.dm(), all.getLong("find { it.name == '" + name + "' }.id"));
    }

    Bag as(Person other) {
        return new Bag(group, other, id);
    }

    /** The fields come as name, value, name, value. */
    ValidatableResponse send(String type, Object... fields) {
        var body = new HashMap<String, Object>(Map.of("type", type));
        for (int i = 0; i < fields.length; i += 2) body.put((String) fields[i], fields[i + 1]);
        return person.api().body(body).post(path() + "/commands").then();
    }

    /** Answers with the stack that the pieces are in, or 0. */
    long does(String type, Object... fields) {
        Number stack = send(type, fields)
                .log()
                .ifValidationFails()
                .statusCode(200)
                .extract()
                .path("stack");
        return stack == null ? 0 : stack.longValue();
    }

    long add(String item, int quantity) {
        return does("add", "item", item, "quantity", quantity);
    }

    String path() {
        return group.api("/inventories/" + id);
    }

    String json() {
        return person.api().get(path()).then().statusCode(200).extract().asString();
    }

    JsonPath read() {
        return JsonPath.from(json());
    }

    /** Such as {@code Quiver}, {@code - 20 Arrow} inside it, and {@code Dagger main-hand}. */
    List<String> lines() {
        List<Map<String, Object>> stacks = read().getList("stacks");
        return stacks.stream()
                .map(it -> "- ".repeat((Integer) it.get("depth"))
                        + (it.get("quantity").equals(1) ? "" : it.get("quantity") + " ")
                        + it.get("name")
                        + (it.get("position").equals("carried") ? "" : " " + it.get("position")))
                .toList();
    }

    String coins() {
        return read().getObject("coins", Coins.class).toString();
    }

    JsonPath ledger() {
        return person.api()
                .get(group.api("/inventories/ledger"))
                .then()
                .statusCode(200)
                .extract()
                .jsonPath();
    }

    long lastLine() {
        return ledger().getLong("lines[0].id");
    }

    ValidatableResponse reverse(long line) {
        return person.api()
                .post(group.api("/inventories/ledger/" + line + "/reverse"))
                .then();
    }
}
