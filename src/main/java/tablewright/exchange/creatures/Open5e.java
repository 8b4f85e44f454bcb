package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.first;
import static tablewright.exchange.creatures.Json.joined;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.files.JsonPieces;
import tablewright.exchange.text.Nodes;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.exchange.text.Problem;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;

/** Open5e's API, versions 1 and 2. Many older monster lists have the shape of version 1. */
class Open5e implements JsonFormat {
    private static final Map<Section, List<String>> LISTS = new EnumMap<>(Map.of(
            Section.TRAITS, List.of("special_abilities", "traits"),
            Section.ACTIONS, List.of("actions"),
            Section.BONUS_ACTIONS, List.of("bonus_actions"),
            Section.REACTIONS, List.of("reactions"),
            Section.LEGENDARY_ACTIONS, List.of("legendary_actions")));
    private static final Map<String, Section> ACTION_TYPES = Map.of(
            "BONUS_ACTION", Section.BONUS_ACTIONS,
            "REACTION", Section.REACTIONS,
            "LEGENDARY_ACTION", Section.LEGENDARY_ACTIONS);

    private static final Set<String> GAITS = Set.of("walk", "fly", "swim", "climb", "burrow", "hover");

    @Override
    public String name() {
        return "Open5e";
    }

    @Override
    public boolean isCreature(JsonNode object) {
        return object.has("name") && object.has("hit_points") && object.has("armor_class");
    }

    /** The project's own data files keep lists as JSON inside a string, and version 2 has a field for each figure. */
    private static JsonNode asServed(JsonNode stored) {
        var creature = Nodes.of();
        stored.properties().forEach(field -> creature.set(field.getKey(), field.getValue()));
        for (var field : stored.properties()) {
            String name = field.getKey();
            var value = field.getValue();
            if (value.isNull()) continue;
            if (name.endsWith("_json")) creature.set(name.replace("_json", ""), JsonPieces.within(value));
            if (name.startsWith("ability_score_")) creature.set(name.replace("ability_score_", ""), value);
            if (name.startsWith("saving_throw_") && Json.number(value) != 0)
                creature.set(name.replace("saving_throw_", "") + "_save", value);
            if (name.startsWith("skill_bonus_")) creature.set(name.replace("skill_bonus_", ""), value);
            if (GAITS.contains(name) && !stored.has("speed") && !stored.has("speed_json")) {
                creature.withObjectProperty("speed").set(name, value);
            }
        }
        return creature;
    }

    @Override
    public Block block(JsonNode stored) {
        var creature = asServed(stored);
        var block = new Block(text(creature.path("name")));
        if (stored.has("ability_score_strength") && !stored.has("actions")) {
            block.problems()
                    .add(new Problem("Actions", "This file of Open5e has none. Its API gives the whole creature."));
        }
        block.add(
                Line.KIND,
                Json.kind(
                        text(creature.path("size")),
                        text(creature.path("type")),
                        text(creature.path("subtype")),
                        text(creature.path("alignment"))));
        block.add(Line.ARMOR_CLASS, armorClass(creature));
        block.add(
                Line.HIT_POINTS,
                Json.withDetail(
                        text(creature.path("hit_points")), text(first(creature, "hit_points_roll", "hit_dice"))));
        block.add(Line.SPEED, Json.distances(creature.path("speed")));
        var scores = creature.has("ability_scores") ? creature.path("ability_scores") : creature;
        for (var ability : Ability.values()) {
            var name = ability.label().toLowerCase(Locale.ROOT);
            block.score(ability, text(scores.path(name)));
            if (creature.hasNonNull(name + "_save"))
                block.add(Line.SAVES, Json.bonus(name, creature.path(name + "_save")));
        }
        block.add(Line.SAVES, saves(creature));
        block.add(Line.SKILLS, skills(creature));
        var defenses =
                creature.has("resistances_and_immunities") ? creature.path("resistances_and_immunities") : creature;
        block.add(Line.VULNERABILITIES, defense(defenses, "damage_vulnerabilities"));
        block.add(Line.RESISTANCES, defense(defenses, "damage_resistances"));
        block.add(Line.IMMUNITIES, defense(defenses, "damage_immunities"));
        block.add(Line.CONDITION_IMMUNITIES, defense(defenses, "condition_immunities"));
        block.add(Line.SENSES, senses(creature));
        var languages = creature.path("languages");
        block.add(Line.LANGUAGES, joined(languages.isObject() ? languages.path("as_string") : languages));
        block.add(
                Line.CHALLENGE,
                text(first(creature, "challenge_rating", "challenge_rating_text", "challenge_rating_decimal", "cr")));
        block.add(Line.PROFICIENCY, text(creature.path("proficiency_bonus")));
        block.add(Section.LEGENDARY_ACTIONS, "", text(creature.path("legendary_desc")));
        LISTS.forEach((section, lists) -> lists.stream()
                .flatMap(list -> Json.items(creature.path(list)))
                .sorted(Comparator.comparingInt(it -> Json.number(first(it, "order_in_statblock", "order"))))
                .forEach(it -> add(block, ACTION_TYPES.getOrDefault(text(it.path("action_type")), section), it)));
        return block.add(Section.DESCRIPTION, "", text(creature.path("desc")));
    }

    String armorClass(JsonNode creature) {
        return Json.withDetail(text(creature.path("armor_class")), text(first(creature, "armor_desc", "armor_detail")));
    }

    /** Version 2 lists a bonus of 0 for saves that a creature does not have. */
    String saves(JsonNode creature) {
        return joined(creature.path("saving_throws")
                .propertyStream()
                .filter(it -> Json.number(it.getValue()) != 0)
                .map(it -> Json.bonus(it.getKey(), it.getValue())));
    }

    String skills(JsonNode creature) {
        var listed = Json.bonuses(first(creature, "skills", "skill_bonuses"));
        return listed.isEmpty()
                ? joined(Stream.of(Skill.values())
                        .map(skill -> skill.key().replace('-', '_'))
                        .filter(creature::hasNonNull)
                        .map(skill -> Json.bonus(skill, creature.path(skill))))
                : listed;
    }

    /** As it is printed after the name, or empty. */
    String limit(JsonNode action) {
        var limits = action.path("usage_limits");
        var figure = text(limits.path("param"));
        return switch (text(limits.path("type"))) {
            case "RECHARGE_ON_ROLL", "RECHARGE" -> recharge(figure);
            case "PER_DAY" -> figure + "/Day";
            case "RECHARGE_AFTER_REST" -> "Recharges after a Short or Long Rest";
            default -> "";
        };
    }

    static String recharge(String from) {
        return from.equals("6") ? "Recharge 6" : "Recharge " + from + "-6";
    }

    private void add(Block block, Section section, JsonNode action) {
        var name = text(action.path("name"));
        int cost = Json.number(action.path("legendary_action_cost"));
        if (!name.contains("(") && cost > 1) name = Json.withDetail(name, "Costs " + cost + " Actions");
        var limit = limit(action);
        block.add(section, name.contains(limit) ? name : Json.withDetail(name, limit), text(action.path("desc")));
    }

    private static String defense(JsonNode defenses, String name) {
        var printed = text(defenses.path(name + "_display"));
        return printed.isEmpty()
                ? Json.items(defenses.path(name)).map(Json::text).collect(Collectors.joining("; "))
                : printed;
    }

    private static String senses(JsonNode creature) {
        var senses = creature.path("senses");
        var ranges = Stream.of("blindsight", "darkvision", "tremorsense", "truesight")
                .filter(sense -> Json.number(creature.path(sense + "_range")) > 0)
                .map(sense -> sense + " " + Json.number(creature.path(sense + "_range")) + " ft.");
        var passive = text((senses.isObject() ? senses : creature).path("passive_perception"));
        return joined(Stream.of(
                Json.distances(senses), joined(ranges), passive.isEmpty() ? "" : "passive Perception " + passive));
    }
}
