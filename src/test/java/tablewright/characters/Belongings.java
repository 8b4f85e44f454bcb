package tablewright.characters;

import io.quarkus.arc.Arc;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.restassured.response.ValidatableResponse;
import java.util.List;
import java.util.Map;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Stack;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** One character's inventory, as its DM handles it through the API. */
public record Belongings(Group group, long character) {
    public long give(String key, int quantity) {
        return tryToGive(Map.of("item", key, "quantity", quantity))
                .statusCode(200)
                .extract()
                .jsonPath()
                .getLong("id");
    }

    ValidatableResponse tryToGive(Map<String, Object> gift) {
        return group.dm()
                .api()
                .body(gift)
                .post("/api/characters/" + character + "/items")
                .then();
    }

    public ValidatableResponse handle(String type, long stack) {
        return send(Map.of("type", type, "stack", stack));
    }

    public ValidatableResponse send(Map<String, Object> command) {
        return send(group.dm(), command);
    }

    ValidatableResponse send(Person who, Map<String, Object> command) {
        return who.api()
                .body(command)
                .post(group.api("/inventories/" + holder() + "/commands"))
                .then();
    }

    /** Gives one piece and puts it on. */
    public long equip(String key) {
        long stack = give(key, 1);
        handle("equip", stack).statusCode(200);
        return stack;
    }

    public List<Stack> stacksOf(String key) {
        return QuarkusTransaction.requiringNew()
                .call(() -> Arc.container().select(Inventories.class).get().read(group.id(), holder()))
                .stacks()
                .stream()
                .filter(it -> it.truth().goods().key().equals(key))
                .toList();
    }

    public int count(String key) {
        return stacksOf(key).stream().mapToInt(Stack::quantity).sum();
    }

    private long holder() {
        return Sheets.read(group.dm(), character).extract().jsonPath().getLong("inventoryId");
    }
}
