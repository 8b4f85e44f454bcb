package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.number;
import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.Prose;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.ChallengeRating;

/** A Foundry VTT actor's figures, most of which its file leaves to be worked out. */
record FoundryActor(JsonNode actor) {
    private static final Pattern REFERENCE = Pattern.compile("@[\\w.]{1,60}");
    private static final Pattern TERM = Pattern.compile("([+-]?)(\\d{0,3}d\\d{1,4}|\\d{1,4})");
    private static final int LONGEST_FORMULA = 200;

    /** Of an actor or an item: {@code data} until Foundry 10, and then {@code system}. */
    static JsonNode system(JsonNode document) {
        return Json.first(document, "system", "data");
    }

    JsonNode at(String pointer) {
        return system(actor).at(pointer);
    }

    Stream<JsonNode> items() {
        return Json.items(actor.path("items")).limit(Foundry.MOST_ITEMS);
    }

    int modifier(String ability) {
        var score = at("/abilities").path(ability).path("value");
        return score.isMissingNode() ? 0 : Abilities.modifierOf(number(score));
    }

    int proficiency() {
        return new ChallengeRating(Math.max(0, Math.min(30, at("/details/cr").asDouble()))).proficiencyBonus();
    }

    String spellAbility() {
        return text(at("/attributes/spellcasting"));
    }

    int saveDc(String ability) {
        return 8
                + proficiency()
                + modifier(ability.equals("spell") || ability.equals("spellcasting") ? spellAbility() : ability);
    }

    /** With its references filled in and its numbers added up: {@code 1d8 + @mod + 1} gives {@code 1d8+3}. */
    String dice(String formula, int modifier) {
        var filled = REFERENCE
                .matcher(Prose.shortened(formula, LONGEST_FORMULA).replaceAll("\\[\\w*]", ""))
                .replaceAll(it -> Integer.toString(reference(it.group(), modifier)))
                .replace(" ", "")
                .replace("+-", "-");
        var dice = new StringJoiner("+");
        int bonus = 0;
        for (var term : TERM.matcher(filled).results().toList()) {
            if (term.group(2).contains("d")) {
                dice.add(term.group(2));
            } else {
                bonus += Integer.parseInt(term.group());
            }
        }
        if (dice.length() == 0) return Integer.toString(bonus);
        return dice + (bonus == 0 ? "" : Amounts.signed(bonus));
    }

    int sum(JsonNode formula) {
        var worked = dice(text(formula), 0);
        return worked.contains("d") ? 0 : Integer.parseInt(worked);
    }

    String armorClass() {
        var written = at("/attributes/ac");
        var way = text(written.path("calc"));
        var worn = worn(Set.of("light", "medium", "heavy"));
        var shield = worn(Set.of("shield"));
        var sources = Json.joined(Stream.of(
                way.equals("natural") ? "natural armor" : worn.map(Json::text).orElse(""),
                shield.isPresent() ? "shield" : ""));
        if (way.isEmpty() || way.equals("flat"))
            return Json.withDetail(text(Json.first(written, "flat", "value")), sources);
        int dexterity = modifier("dex");
        int base = switch (way) {
            case "natural" -> number(written.path("flat"));
            case "mage", "draconic" -> 13 + dexterity;
            case "unarmoredMonk" -> 10 + dexterity + modifier("wis");
            case "unarmoredBarb" -> 10 + dexterity + modifier("con");
            case "custom" -> sum(written.path("formula"));
            default -> worn.map(it -> protection(it) + dexterityIn(it)).orElse(10 + dexterity);
        };
        int bonus = Stream.concat(
                        Stream.of(actor),
                        items().filter(it -> system(it).path("equipped").asBoolean()))
                .flatMap(it -> Json.items(it.path("effects")))
                .filter(effect -> !effect.path("disabled").asBoolean())
                .flatMap(effect -> Json.items(effect.path("changes")))
                .filter(change -> text(change.path("key")).endsWith("attributes.ac.bonus"))
                .mapToInt(change -> sum(change.path("value")))
                .sum();
        return Json.withDetail(
                Integer.toString(base + shield.map(FoundryActor::protection).orElse(0) + bonus), sources);
    }

    private Optional<JsonNode> worn(Set<String> kinds) {
        return items().filter(it -> system(it).path("equipped").asBoolean() && kinds.contains(armorKind(it)))
                .findFirst();
    }

    private static String armorKind(JsonNode item) {
        var kind = text(system(item).at("/type/value"));
        return kind.isEmpty() ? text(system(item).at("/armor/type")) : kind;
    }

    private static int protection(JsonNode armor) {
        return number(system(armor).at("/armor/value")) + number(system(armor).at("/armor/magicalBonus"));
    }

    private int dexterityIn(JsonNode armor) {
        if (armorKind(armor).equals("heavy")) return 0;
        var most = system(armor).at("/armor/dex");
        return most.isNumber() ? Math.min(number(most), modifier("dex")) : modifier("dex");
    }

    private int reference(String path, int modifier) {
        var parts = path.substring(1).split("\\.", -1);
        if (parts.length == 3 && parts[0].equals("abilities")) {
            return parts[2].equals("dc") ? saveDc(parts[1]) : modifier(parts[1]);
        }
        if (parts.length == 3 && parts[0].equals("skills") && parts[2].equals("passive")) {
            var skill = at("/skills").path(parts[1]);
            return 10
                    + modifier(text(skill.path("ability")))
                    + Math.min(2, number(skill.path("value"))) * proficiency();
        }
        return switch (path) {
            case "@mod" -> modifier;
            case "@prof", "@attributes.prof" -> proficiency();
            case "@attributes.spelldc", "@attributes.spell.dc" -> saveDc("spell");
            case "@attributes.spell.attack" -> saveDc("spell") - 8;
            default -> number(at("/" + String.join("/", parts)));
        };
    }
}
