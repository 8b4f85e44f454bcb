package tablewright.exchange.characters;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Ability;
import tablewright.rules.wealth.Coins;

/** The figures of an adventurer that its preview lets one type over. */
final class Corrections {
    private static final Pattern CLASS =
            Pattern.compile("(?<name>[^()\\d]*?) ?(?<level>\\d{1,2})(?: ?\\((?<subclass>[^()]*)\\))?");

    private Corrections() {}

    /** By label. */
    static Map<String, String> shown(Adventurer who) {
        var fields = new LinkedHashMap<String, String>();
        fields.put("Name", who.name());
        fields.put("Race", who.race);
        fields.put(
                "Classes",
                who.classes.stream()
                        .map(it -> (it.name() + " " + it.level()).strip()
                                + (it.subclass().isEmpty()
                                        ? ""
                                        : " (" + it.subclass().replaceAll("[()/]", "") + ")"))
                        .collect(Collectors.joining(" / ")));
        who.scores.forEach((ability, score) -> fields.put(ability.label(), score.toString()));
        Stream.of(Ability.values()).forEach(it -> fields.putIfAbsent(it.label(), ""));
        fields.put("Maximum hit points", Integer.toString(who.maxHitPoints));
        fields.put("Armor Class", who.armorClass == 0 ? "" : Integer.toString(who.armorClass));
        fields.put("Speed", Integer.toString(who.speed));
        fields.put("Coins", who.coins == null ? "" : who.coins.toString());
        return fields;
    }

    /** Changes nothing if a field is refused. */
    static void apply(Adventurer who, UnaryOperator<String> typed) {
        read(new Adventurer(), typed);
        read(who, typed);
    }

    private static void read(Adventurer who, UnaryOperator<String> typed) {
        who.name = Fields.text("Name", typed.apply("Name"), 60);
        who.race = Fields.optionalText("Race", typed.apply("Race"), 60);
        who.classes.clear();
        for (String part : Fields.text("Classes", typed.apply("Classes"), 300).split("/", -1)) {
            var taken = CLASS.matcher(part.strip());
            if (!taken.matches()) throw Refusal.badInput("Write classes like this: Fighter 3 (Champion) / Wizard 2.");
            int level = Fields.wholeNumber("The level of " + part.strip(), taken.group("level"), 1, 20 - who.level());
            who.takeClass(taken.group("name"), Objects.toString(taken.group("subclass"), ""), level);
        }
        for (var ability : Ability.values()) {
            who.scores.put(ability, Fields.wholeNumber(ability.label(), typed.apply(ability.label()), 1, 30));
        }
        who.maxHitPoints = Fields.wholeNumber("Maximum hit points", typed.apply("Maximum hit points"), 1, 9999);
        who.armorClass = Fields.optionalWholeNumber("Armor Class", typed.apply("Armor Class"), 1, 50)
                .orElse(0);
        who.speed = Fields.wholeNumber("Speed", typed.apply("Speed"), 0, 500);
        who.coins = typed.apply("Coins").isBlank() ? null : Coins.parse("Coins", typed.apply("Coins"));
    }
}
