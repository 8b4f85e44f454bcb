package tablewright.encounters.forecast;

import io.restassured.path.json.JsonPath;
import tablewright.testing.Group;
import java.util.List;
import java.util.Map;

/** A campaign with a level 5 fighter, rogue, cleric and wizard, as the builder's defaults make them. */
record Adventurers(Group group, List<Long> ids) {
    static Adventurers under(String preset) {
        var group = Group.create(preset);
        return new Adventurers(
                group,
                List.of(
                        build(group, "Brann", "fighter", 5),
                        build(group, "Nix", "rogue", 5),
                        build(group, "Odile", "cleric", 5),
                        build(group, "Wren", "wizard", 5)));
    }

    static long build(Group group, String name, String ofClass, int level) {
        var order = Map.of(
                "name", name, "race", "human", "classes", List.of(Map.of("class", ofClass, "level", level)), "startingGear", true);
        return post(group, "/characters", order).getLong("id");
    }

    static JsonPath post(Group group, String path, Object body) {
        return group.dm().api().body(body).post(group.api(path)).then().log().ifError().statusCode(200).extract().jsonPath();
    }

    static Map<String, Object> some(int count, String creature) {
        return Map.of("creature", creature, "count", count);
    }

    long prepare(String name, List<Map<String, Object>> groups) {
        return post(group, "/encounters", Map.of("name", name, "groups", groups)).getLong("id");
    }
}
