package tablewright.exchange.downloads;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** Imports into one campaign and exports from it, as one of its members. */
record Transfers(Group group, Person by) {
    static Transfers newCampaign(String preset) {
        var group = Group.create(preset);
        return new Transfers(group, group.dm());
    }

    /** A file of the first version of its format, which every later release must open. */
    static String kept(String name) {
        try (var file = Transfers.class.getResourceAsStream("/exchange/" + name)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }

    Transfers asNewPlayer() {
        return new Transfers(group, group.join());
    }

    ValidatableResponse send(String query, String file) {
        return by.api()
                .contentType("application/octet-stream")
                .body(file.getBytes(UTF_8))
                .post(group.api("/imports" + query))
                .then()
                .log()
                .ifValidationFails();
    }

    /** Gives the path of the first thing saved. */
    String save(String file) {
        return send("", file).statusCode(200).extract().path("saved[0].path");
    }

    String export(String rest) {
        return new String(get("/exports" + rest).statusCode(200).extract().asByteArray(), UTF_8);
    }

    ValidatableResponse get(String rest) {
        return by.api().get(group.api(rest)).then().log().ifValidationFails();
    }

    ValidatableResponse post(String rest, Map<String, ?> body) {
        return by.api()
                .body(body)
                .post(group.api(rest))
                .then()
                .log()
                .ifValidationFails()
                .statusCode(200);
    }

    /** An order to the inventory of the character at this path. */
    void order(String character, Map<String, ?> order) {
        int holder = by.api().get("/api" + character).path("inventoryId");
        post("/inventories/" + holder + "/commands", order);
    }
}
