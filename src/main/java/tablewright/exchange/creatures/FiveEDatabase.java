package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.joined;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;

/** The monster files of the 5e-database project, which differ from Open5e's in a few fields. */
final class FiveEDatabase extends Open5e {
    private static final String SAVE = "Saving Throw: ";
    private static final String SKILL = "Skill: ";

    @Override
    public String name() {
        return "5e-database";
    }

    @Override
    public boolean isCreature(JsonNode object) {
        return super.isCreature(object) && object.has("index") && object.has("proficiencies");
    }

    @Override
    String armorClass(JsonNode creature) {
        var listed = Json.items(creature.path("armor_class")).toList();
        if (listed.isEmpty() || !listed.get(0).isObject()) return super.armorClass(creature);
        var usual = listed.get(0);
        var sources = Stream.of(
                text(usual.path("type")).equals("natural") ? "natural armor" : "",
                joined(usual.path("armor")),
                text(usual.path("desc")));
        var others = listed.stream()
                .skip(1)
                .map(it -> text(it.path("value")) + " with "
                        + joined(Json.first(it, "spell", "condition", "armor", "desc")));
        return Json.withDetail(text(usual.path("value")), joined(Stream.concat(sources, others)));
    }

    @Override
    String saves(JsonNode creature) {
        return proficiencies(creature, SAVE);
    }

    @Override
    String skills(JsonNode creature) {
        return proficiencies(creature, SKILL);
    }

    @Override
    String limit(JsonNode action) {
        var usage = action.path("usage");
        return switch (text(usage.path("type"))) {
            case "recharge on roll" -> recharge(text(usage.path("min_value")));
            case "per day" -> text(usage.path("times")) + "/Day";
            case "recharge after rest" ->
                joined(usage.path("rest_types")).contains("short")
                        ? "Recharges after a Short or Long Rest"
                        : "Recharges after a Long Rest";
            default -> "";
        };
    }

    private static String proficiencies(JsonNode creature, String kind) {
        return joined(Json.items(creature.path("proficiencies"))
                .filter(it -> text(it.path("proficiency")).startsWith(kind))
                .map(it -> Json.bonus(text(it.path("proficiency")).substring(kind.length()), it.path("value"))));
    }
}
