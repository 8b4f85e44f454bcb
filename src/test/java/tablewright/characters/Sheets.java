package tablewright.characters;

import io.restassured.response.ValidatableResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tablewright.testing.Group;
import tablewright.testing.Person;

/** Paper characters for tests, as the JSON API takes them. */
public final class Sheets {
    private Sheets() {}

    /** A level 3 fighter with 30 hit points, chain mail, a shield and a longsword. The map can be changed. */
    public static Map<String, Object> fighter(String name) {
        return new HashMap<>(Map.of(
                "name",
                name,
                "race",
                "Human",
                "characterClass",
                "Fighter",
                "level",
                3,
                "abilities",
                Map.of("str", 16, "dex", 12, "con", 14, "int", 10, "wis", 13, "cha", 8),
                "maxHitPoints",
                30,
                "worn",
                Map.of("armor", "chain-mail", "shields", List.of("shield")),
                "training",
                Map.of("saves", List.of("str", "con"), "skills", List.of("athletics")),
                "attacks",
                List.of(Map.of("weapon", "longsword"))));
    }

    /** An order for a level 20 character of three classes, with its starting gear. */
    public static Map<String, Object> veteran(String name) {
        return Map.of(
                "name",
                name,
                "race",
                "half-elf",
                "classes",
                List.of(
                        Map.of("class", "fighter", "level", 5),
                        Map.of("class", "paladin", "level", 6),
                        Map.of("class", "sorcerer", "level", 9)),
                "abilities",
                Map.of("str", 18, "dex", 12, "con", 14, "int", 10, "wis", 13, "cha", 18),
                "startingGear",
                true);
    }

    public static long build(Group group, Person author, Map<String, Object> order) {
        var created = author.api().body(order).post(group.api("/characters"));
        return created.then().statusCode(200).extract().jsonPath().getLong("id");
    }

    public static long add(Group group, Person author, String name) {
        return add(group, author, fighter(name));
    }

    public static long add(Group group, Person author, Map<String, Object> sheet) {
        var created = author.api().body(sheet).post(group.api("/characters/paper"));
        return created.then().statusCode(200).extract().jsonPath().getLong("id");
    }

    public static ValidatableResponse read(Person reader, long id) {
        return reader.api().get("/api/characters/" + id).then();
    }

    public static ValidatableResponse change(Person actor, long id, String kind, Object amount) {
        return actor.api()
                .body(Map.of("kind", kind, "amount", amount))
                .post("/api/characters/" + id + "/hit-points")
                .then();
    }

    public static ValidatableResponse replace(Person editor, long id, long version, Map<String, Object> sheet) {
        return editor.api()
                .body(Map.of("version", version, "paper", sheet))
                .put("/api/characters/" + id)
                .then();
    }
}
