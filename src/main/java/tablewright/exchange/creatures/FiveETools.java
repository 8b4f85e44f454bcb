package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.items;
import static tablewright.exchange.creatures.Json.joined;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.Nature;

/** The monsters of a 5etools homebrew file, or one by itself. */
final class FiveETools implements JsonFormat {
    private static final Map<Section, String> LISTS = new EnumMap<>(Map.of(
            Section.TRAITS, "trait",
            Section.ACTIONS, "action",
            Section.BONUS_ACTIONS, "bonus",
            Section.REACTIONS, "reaction",
            Section.LEGENDARY_ACTIONS, "legendary",
            Section.MYTHIC_ACTIONS, "mythic",
            Section.DESCRIPTION, "variant"));
    private static final Map<String, String> ALIGNMENTS = Map.of(
            "L",
            "lawful",
            "C",
            "chaotic",
            "N",
            "neutral",
            "G",
            "good",
            "E",
            "evil",
            "U",
            "unaligned",
            "A",
            "any alignment");
    private static final List<String> LEVELS =
            List.of("Cantrips", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th");

    private final FiveECopies copies;
    private final Set<JsonNode> monsters = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Map<String, String> lairActions = new HashMap<>();
    private final Map<String, String> regionalEffects = new HashMap<>();

    FiveETools(JsonNode file) {
        copies = new FiveECopies(file.path("monster"));
        file.path("monster").forEach(monsters::add);
        file.path("legendaryGroup").forEach(lair -> {
            lairActions.put(text(lair), FiveETags.text(lair.path("lairActions")));
            regionalEffects.put(text(lair), FiveETags.text(lair.path("regionalEffects")));
        });
    }

    @Override
    public String name() {
        return "5etools";
    }

    @Override
    public boolean isCreature(JsonNode object) {
        return object.has("name")
                && ((monsters.contains(object) && (object.has("source") || object.has("hp")))
                        || (object.has("str")
                                && object.has("ac")
                                && object.path("hp").isObject()));
    }

    @Override
    public Block block(JsonNode written) {
        var block = new Block(text(written));
        var monster = copies.resolve(written, block.problems());
        var hitPoints = monster.path("hp");
        var passive = text(monster.path("passive"));
        block.add(Line.KIND, kind(monster))
                .add(
                        Line.ARMOR_CLASS,
                        FiveETags.untagged(joined(items(monster.path("ac")).map(FiveETools::armorClass))))
                .add(
                        Line.HIT_POINTS,
                        Json.withDetail(
                                text(hitPoints.isObject() ? Json.first(hitPoints, "average", "special") : hitPoints),
                                text(hitPoints.path("formula"))))
                .add(Line.SPEED, speed(monster.path("speed")))
                .add(Line.SAVES, Json.bonuses(monster.path("save")))
                .add(Line.SKILLS, Json.bonuses(monster.path("skill")))
                .add(Line.VULNERABILITIES, defenses(monster, "vulnerable"))
                .add(Line.RESISTANCES, defenses(monster, "resist"))
                .add(Line.IMMUNITIES, defenses(monster, "immune"))
                .add(Line.CONDITION_IMMUNITIES, defenses(monster, "conditionImmune"))
                .add(
                        Line.GEAR,
                        joined(items(monster.path("gear"))
                                .map(it -> text(it.isObject() ? it.path("item") : it)
                                        .replaceFirst("\\|.*", ""))))
                .add(Line.SENSES, FiveETags.untagged(joined(monster.path("senses"))))
                .add(Line.SENSES, passive.isEmpty() ? "" : "passive Perception " + passive)
                .add(Line.LANGUAGES, FiveETags.untagged(joined(monster.path("languages"))))
                .add(
                        Line.CHALLENGE,
                        text(monster.path("cr").isObject() ? monster.path("cr").path("cr") : monster.path("cr")));
        Stream.of(Ability.values()).forEach(ability -> block.score(ability, text(monster.path(ability.key()))));
        if (monster.has("legendaryActions")) {
            block.add(
                    Section.LEGENDARY_ACTIONS,
                    "",
                    "Legendary Action Uses: " + text(monster.path("legendaryActions")) + ".");
        }
        LISTS.forEach((section, list) -> items(monster.path(list))
                .forEach(it -> block.add(
                        section,
                        FiveETags.untagged(text(it.path("name"))),
                        FiveETags.text(it.isObject() ? Json.first(it, "entries", "text") : it))));
        items(monster.path("spellcasting"))
                .forEach(it -> block.add(Section.TRAITS, FiveETags.untagged(text(it)), spells(it)));
        var lair = text(monster.path("legendaryGroup"));
        return block.add(Section.LAIR_ACTIONS, "", lairActions.getOrDefault(lair, ""))
                .add(Section.REGIONAL_EFFECTS, "", regionalEffects.getOrDefault(lair, ""))
                .add(
                        Section.DESCRIPTION,
                        "",
                        FiveETags.text(monster.path("fluff").path("entries")));
    }

    private static String kind(JsonNode monster) {
        var type = monster.path("type");
        var inner = type.isObject() ? type.path("type") : type;
        var name = inner.isObject() ? text(inner.path("choose").path(0)) : text(inner);
        if (type.has("swarmSize")) name = "swarm of " + Json.size(text(type.path("swarmSize"))) + " " + name + "s";
        var tags = joined(items(type.path("tags")).map(it -> text(it.isObject() ? it.path("tag") : it)));
        var codes = items(monster.path("alignment")).toList();
        var alignment = codes.size() > 2
                ? "any of several alignments"
                : codes.stream()
                        .map(it -> ALIGNMENTS.getOrDefault(text(it), text(it.isObject() ? it.path("special") : it)))
                        .collect(Collectors.joining(" "));
        return Json.kind(Json.size(joined(monster.path("size"))), name, tags, alignment);
    }

    private static String armorClass(JsonNode way) {
        if (!way.isObject()) return text(way);
        var printed = Json.withDetail(text(Json.first(way, "ac", "special")), joined(way.path("from")));
        return (printed + " " + text(way.path("condition"))).strip();
    }

    private static String speed(JsonNode speed) {
        if (!speed.isObject()) return text(speed);
        var gaits = Stream.of(Nature.Gait.values())
                .map(Keyed::key)
                .filter(speed::has)
                .map(gait -> {
                    var value = speed.path(gait);
                    var feet = value.isBoolean() ? speed.path("walk") : value;
                    return (gait + " " + Json.number(feet.isObject() ? feet.path("number") : feet) + " ft. "
                                    + text(value.path("condition")))
                            .strip();
                });
        var printed = FiveETags.untagged(joined(gaits));
        return speed.path("canHover").asBoolean() && !printed.contains("hover") ? printed + " (hover)" : printed;
    }

    private static String defenses(JsonNode monster, String field) {
        return FiveETags.untagged(items(monster.path(field))
                .map(it -> it.isObject()
                        ? (text(it.path("preNote")) + " " + joined(Json.first(it, field, "special")) + " "
                                        + text(it.path("note")))
                                .strip()
                        : text(it))
                .collect(Collectors.joining("; ")));
    }

    private static String spells(JsonNode casting) {
        var lines = new StringJoiner("\n").add(FiveETags.text(casting.path("headerEntries")));
        if (casting.has("will")) lines.add("At will: " + spellNames(casting.path("will")));
        Stream.of("daily", "rest", "restLong")
                .flatMap(period -> casting.path(period).propertyStream())
                .forEach(it -> lines.add(it.getKey().replace("e", "") + "/day each: " + spellNames(it.getValue())));
        for (int level = 0; level < LEVELS.size(); level++) {
            var known = casting.path("spells").path(Integer.toString(level));
            var slots = known.has("slots") ? " (" + text(known.path("slots")) + " slots)" : "";
            if (known.isObject())
                lines.add(LEVELS.get(level) + (level == 0 ? "" : " level" + slots) + ": "
                        + spellNames(known.path("spells")));
        }
        return lines.add(FiveETags.text(casting.path("footerEntries"))).toString();
    }

    private static String spellNames(JsonNode list) {
        return joined(items(list).map(FiveETags::text));
    }
}
