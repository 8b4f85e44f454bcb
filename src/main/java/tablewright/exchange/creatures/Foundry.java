package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.joined;
import static tablewright.exchange.creatures.Json.number;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.Paragraph.Section;
import tablewright.exchange.text.SpellcastingText;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;

/** Foundry VTT's non-player actors, from every version of its 5e system. */
final class Foundry implements JsonFormat {
    static final int MOST_ITEMS = 300;

    /** Skills that are not coded by the first three letters of their names. */
    private static final Map<Skill, String> SKILL_CODES = Map.of(
            Skill.INTIMIDATION, "itm", Skill.PERCEPTION, "prc", Skill.PERFORMANCE, "prf", Skill.SLEIGHT_OF_HAND, "slt");

    private static final List<String> LEVELS = List.of("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th");

    @Override
    public String name() {
        return "Foundry VTT";
    }

    @Override
    public boolean isCreature(JsonNode object) {
        return text(object.path("type")).equals("npc")
                && FoundryActor.system(object).has("abilities");
    }

    @Override
    public Block block(JsonNode creature) {
        var actor = new FoundryActor(creature);
        var hitPoints = actor.at("/attributes/hp");
        var senses = actor.at("/attributes/senses");
        var block = new Block(text(creature))
                .add(Line.KIND, kind(actor))
                .add(Line.ARMOR_CLASS, actor.armorClass())
                .add(
                        Line.HIT_POINTS,
                        Json.withDetail(text(Json.first(hitPoints, "max", "value")), text(hitPoints.path("formula"))))
                .add(Line.SPEED, Json.distances(actor.at("/attributes/movement")))
                .add(
                        Line.SPEED,
                        joined(Stream.of("value", "special").map(it -> text(actor.at("/attributes/speed/" + it)))))
                .add(Line.SAVES, saves(actor))
                .add(Line.SKILLS, skills(actor))
                .add(Line.VULNERABILITIES, listed(actor.at("/traits/dv")))
                .add(Line.RESISTANCES, listed(actor.at("/traits/dr")))
                .add(Line.IMMUNITIES, listed(actor.at("/traits/di")))
                .add(Line.CONDITION_IMMUNITIES, listed(actor.at("/traits/ci")))
                .add(Line.SENSES, Json.distances(senses.has("ranges") ? senses.path("ranges") : senses))
                .add(Line.SENSES, text(actor.at("/traits/senses")))
                .add(Line.LANGUAGES, listed(actor.at("/traits/languages")))
                .add(Line.CHALLENGE, text(actor.at("/details/cr")));
        for (var ability : Ability.values()) {
            block.score(ability, text(actor.at("/abilities/" + ability.key() + "/value")));
        }
        int legendary = number(actor.at("/resources/legact/max"));
        if (legendary > 0) block.add(Section.LEGENDARY_ACTIONS, "", "Legendary Action Uses: " + legendary + ".");
        actor.items().filter(it -> text(it.path("type")).matches("weapon|feat")).forEach(it -> {
            var item = new FoundryItem(actor, it);
            block.add(
                    item.name().equals("Legendary Actions") ? Section.LEGENDARY_ACTIONS : item.section(),
                    item.heading(),
                    item.wording());
        });
        if (block.paragraphs().stream().noneMatch(it -> it.text().lines().anyMatch(SpellcastingText::beginsList))) {
            spells(actor).ifPresent(list -> {
                block.paragraphs().removeIf(it -> it.name().endsWith("Spellcasting"));
                block.add(Section.TRAITS, "Spellcasting", list);
            });
        }
        return block.add(
                        Line.GEAR,
                        joined(actor.items()
                                .filter(it -> text(it.path("type")).matches("equipment|consumable|tool|loot"))
                                .map(Json::text)))
                .add(
                        Section.DESCRIPTION,
                        "",
                        new FoundryText(actor, null).of(text(actor.at("/details/biography/value"))));
    }

    private static String kind(FoundryActor actor) {
        var type = actor.at("/details/type");
        var name = text(
                type.isObject() ? type.path(text(type.path("value")).equals("custom") ? "custom" : "value") : type);
        var swarm = Json.size(text(type.path("swarm")));
        return Json.kind(
                Json.size(text(actor.at("/traits/size"))),
                swarm.isEmpty() ? name : "swarm of " + swarm + " " + name + "s",
                text(type.path("subtype")),
                text(actor.at("/details/alignment")));
    }

    private static String saves(FoundryActor actor) {
        return joined(Stream.of(Ability.values()).map(ability -> {
            var score = actor.at("/abilities/" + ability.key());
            return trained(actor, ability.label(), ability.key(), score.path("proficient"), score.at("/bonuses/save"));
        }));
    }

    private static String skills(FoundryActor actor) {
        return joined(Stream.of(Skill.values()).map(skill -> {
            var written = actor.at(
                    "/skills/" + SKILL_CODES.getOrDefault(skill, skill.key().substring(0, 3)));
            var ability = written.has("ability")
                    ? text(written.path("ability"))
                    : skill.ability().key();
            return trained(actor, skill.label(), ability, written.path("value"), written.at("/bonuses/check"));
        }));
    }

    /** Empty if it adds nothing to its ability. */
    private static String trained(FoundryActor actor, String name, String ability, JsonNode times, JsonNode bonus) {
        int added = (int) (Math.min(2, times.asDouble()) * actor.proficiency()) + actor.sum(bonus);
        return added == 0 ? "" : name + " " + Amounts.signed(actor.modifier(ability) + added);
    }

    private static String listed(JsonNode trait) {
        var bypasses = joined(trait.path("bypasses"));
        var values = joined(trait.path("value"));
        var listed = values.replace("physical", "bludgeoning, piercing, slashing");
        if (bypasses.contains("mgc") || values.contains("physical")) {
            listed += " from nonmagical attacks"
                    + (bypasses.contains("sil")
                            ? " that aren't silvered"
                            : bypasses.contains("ada") ? " that aren't adamantine" : "");
        }
        var custom = text(trait.path("custom"));
        return listed.isEmpty() || custom.isEmpty() ? listed + custom : listed + "; " + custom;
    }

    /** From its spell items, for an actor whose text does not list them. */
    private static Optional<String> spells(FoundryActor actor) {
        var lists = actor.items()
                .filter(it -> text(it.path("type")).equals("spell"))
                .collect(Collectors.groupingBy(
                        it -> list(actor, it), TreeMap::new, Collectors.mapping(Json::text, Collectors.joining(", "))));
        if (lists.isEmpty()) return Optional.empty();
        int level = Math.max(number(actor.at("/details/spellLevel")), number(actor.at("/attributes/spell/level")));
        var text = new StringJoiner("\n")
                .add((level > 0 ? "It is a level " + level + " spellcaster. " : "") + "Its spellcasting ability is "
                        + FoundryText.ability(actor.spellAbility()) + " (spell save DC " + actor.saveDc("spell")
                        + ").");
        lists.forEach((label, names) -> text.add(label + ": " + names));
        return Optional.of(text.toString());
    }

    private static String list(FoundryActor actor, JsonNode spell) {
        var system = FoundryActor.system(spell);
        var mode = text(system.has("method") ? system.path("method") : system.at("/preparation/mode"));
        int uses = new FoundryItem(actor, spell).uses();
        int level = number(system.path("level"));
        if (uses > 0) return Math.min(9, uses) + "/day each";
        if (mode.matches("atwill|innate") || level < 1 || level > LEVELS.size()) return "At will";
        var slots = actor.at("/spells/spell" + level);
        int count = Math.max(number(slots.path("value")), number(Json.first(slots, "override", "max")));
        return LEVELS.get(level - 1) + " level" + (count > 0 ? " (" + count + " slots)" : "");
    }
}
