package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.joined;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.EnumMap;
import java.util.Map;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.exchange.text.Prose;
import tablewright.rules.content.Ability;

/** Improved Initiative's stat blocks, alone, in a list or in a backup. Players' characters are passed over. */
final class ImprovedInitiative implements JsonFormat {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LONGEST_ENTRY = 200_000;
    private static final Map<Section, String> LISTS = new EnumMap<>(Map.of(
            Section.TRAITS, "Traits",
            Section.ACTIONS, "Actions",
            Section.BONUS_ACTIONS, "BonusActions",
            Section.REACTIONS, "Reactions",
            Section.LEGENDARY_ACTIONS, "LegendaryActions",
            Section.MYTHIC_ACTIONS, "MythicActions"));

    @Override
    public String name() {
        return "Improved Initiative";
    }

    @Override
    public boolean isCreature(JsonNode object) {
        return object.has("Name")
                && object.has("HP")
                && object.has("Abilities")
                && !text(object.path("Player")).equals("player");
    }

    /** Older backups hold each stat block as text. */
    @Override
    public JsonNode unwrap(JsonNode node) {
        if (!node.isTextual() || !node.asText().startsWith("{") || node.asText().length() > LONGEST_ENTRY) return node;
        try {
            return JSON.readTree(node.asText());
        } catch (JsonProcessingException onlyText) {
            return node;
        }
    }

    @Override
    public Block block(JsonNode creature) {
        var block = new Block(text(creature.path("Name")))
                .add(Line.KIND, text(creature.path("Type")))
                .add(Line.ARMOR_CLASS, figure(creature.path("AC")))
                .add(Line.HIT_POINTS, figure(creature.path("HP")))
                .add(Line.SPEED, joined(creature.path("Speed")))
                .add(Line.SAVES, bonuses(creature.path("Saves")))
                .add(Line.SKILLS, bonuses(creature.path("Skills")))
                .add(Line.VULNERABILITIES, joined(creature.path("DamageVulnerabilities")))
                .add(Line.RESISTANCES, joined(creature.path("DamageResistances")))
                .add(Line.IMMUNITIES, joined(creature.path("DamageImmunities")))
                .add(Line.CONDITION_IMMUNITIES, joined(creature.path("ConditionImmunities")))
                .add(Line.SENSES, joined(creature.path("Senses")))
                .add(Line.LANGUAGES, joined(creature.path("Languages")))
                .add(Line.CHALLENGE, text(creature.path("Challenge")));
        for (var ability : Ability.values()) {
            block.score(
                    ability,
                    text(creature.path("Abilities").path(ability.label().substring(0, 3))));
        }
        LISTS.forEach((section, list) -> Json.items(creature.path(list))
                .forEach(it -> block.add(
                        section,
                        Json.withDetail(text(it.path("Name")), text(it.path("Usage"))),
                        Prose.ofHtml(text(it.path("Content"))))));
        return block.add(Section.DESCRIPTION, "", text(creature.path("Description")));
    }

    private static String figure(JsonNode figure) {
        return figure.isObject()
                ? Json.withDetail(text(figure.path("Value")), text(figure.path("Notes")))
                : text(figure);
    }

    private static String bonuses(JsonNode list) {
        return joined(Json.items(list).map(it -> Json.bonus(text(it.path("Name")), it.path("Modifier"))));
    }
}
