package tablewright.equipment.shops;

import static tablewright.equipment.shops.Shopper.ok;

import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.Map;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** An open shop, through the API. */
record Stall(Group group, long id) {
    static final String POTION = "potion-of-healing-common";

    static Stall open(Group group) {
        var made = group.dm()
                .api()
                .body(Map.of("name", "The Rusty Nail", "open", true))
                .post(group.api("/shops"));
        return new Stall(group, ok(made).getLong("id"));
    }

    String api(String rest) {
        return "/api" + page(rest);
    }

    String page(String rest) {
        return group.page("/shops/" + id + rest);
    }

    Response set(String field, Object value) {
        return group.dm().api().body(Map.of(field, value)).patch(api(""));
    }

    long stock(String item) {
        return stock(Map.of("item", item));
    }

    long stock(Map<String, Object> pieces) {
        return ok(group.dm().api().body(pieces).post(api("/wares"))).getLong("id");
    }

    Response change(long ware, Map<String, Object> fields) {
        return group.dm().api().body(fields).patch(api("/wares/" + ware));
    }

    JsonPath seenBy(Person person) {
        return ok(person.api().get(api("")));
    }

    Response buy(Shopper shopper, long ware, Object quantity, long totalCopper) {
        return deal(shopper, "/buy/" + ware, quantity, totalCopper);
    }

    Response sell(Shopper shopper, long stack, Object quantity, long totalCopper) {
        return deal(shopper, "/sell/" + stack, quantity, totalCopper);
    }

    private Response deal(Shopper shopper, String rest, Object quantity, long totalCopper) {
        var order = Map.of("holder", shopper.holder(), "quantity", quantity, "totalCopper", totalCopper);
        return shopper.player().api().body(order).post(api(rest));
    }
}
