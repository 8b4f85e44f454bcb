package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.text.Amounts;
import tablewright.rules.content.Ability;

/** Prints 5etools' entries, with their nested lists and tags such as <code>{&#64;hit 5}</code>. */
public final class FiveETags {
    private static final int DEEPEST = 8;
    private static final Pattern TAG = Pattern.compile("\\{@(\\w{1,30}) ?([^{}]{0,2000})}");

    private FiveETags() {}

    /** A line for each paragraph. */
    public static String text(JsonNode entries) {
        return text(entries, 0);
    }

    private static String text(JsonNode entry, int depth) {
        if (entry.isValueNode() || depth > DEEPEST) return untagged(Json.text(entry));
        if (entry.isArray()) {
            return entry.valueStream()
                    .map(it -> text(it, depth + 1))
                    .filter(it -> !it.isEmpty())
                    .collect(Collectors.joining("\n"));
        }
        var name = untagged(Json.text(entry));
        var body = entry.has("rows")
                ? Json.items(entry.path("rows"))
                        .map(row -> text(row, depth + 1).replace("\n", " | "))
                        .collect(Collectors.joining("\n"))
                : text(Json.first(entry, "entries", "items", "entry"), depth + 1);
        return name.isEmpty() ? body : name + (name.endsWith(".") || name.endsWith(":") ? " " : ". ") + body;
    }

    /** Tags nest, so the innermost go first. */
    static String untagged(String text) {
        var plain = text;
        for (int depth = 0; depth < DEEPEST && plain.contains("{@"); depth++) {
            plain = TAG.matcher(plain).replaceAll(tag -> Matcher.quoteReplacement(printed(tag.group(1), tag.group(2))));
        }
        return plain.strip();
    }

    private static String printed(String tag, String content) {
        var parts = content.split("\\|", -1);
        var first = parts[0].strip();
        return switch (tag) {
            case "atk" -> reach(first) + (first.contains("s") ? " Spell" : " Weapon") + " Attack:";
            case "atkr" -> reach(first) + " Attack Roll:";
            case "hit", "d20" ->
                Amounts.number(first).stream()
                        .mapToObj(Amounts::signed)
                        .findFirst()
                        .orElse(first);
            case "hitYourSpellAttack" -> "your spell attack modifier";
            case "dcYourSpellSave" -> "your spell save DC";
            case "h" -> "Hit: ";
            case "m" -> "Miss: ";
            case "hom" -> "Hit or Miss: ";
            case "dc" -> "DC " + first;
            case "recharge" -> "(" + Open5e.recharge(first.isEmpty() ? "6" : first) + ")";
            case "actSave" ->
                Stream.of(Ability.values())
                                .filter(it -> it.key().equals(first))
                                .map(Ability::label)
                                .findFirst()
                                .orElse(first)
                        + " Saving Throw:";
            case "actSaveFail" ->
                first.isEmpty() ? "Failure:" : first.equals("1") ? "First Failure:" : "Second Failure:";
            case "actSaveFailBy" -> "Failure by " + first + " or More:";
            case "actSaveSuccess" -> "Success:";
            case "actSaveSuccessOrFail" -> "Failure or Success:";
            case "actTrigger" -> "Trigger:";
            case "actResponse" -> "Response:";
            case "chance" -> first + " percent";
            case "damage", "dice", "filter", "link", "book", "adventure", "footnote", "color" -> first;
            case "skillCheck" -> first.replaceFirst("^\\S+ ", "+");
            case "quickref" -> parts.length > 4 ? parts[4] : first;
            default -> parts.length > 2 && !parts[2].isBlank() ? parts[2] : first;
        };
    }

    private static String reach(String codes) {
        if (!codes.contains("r")) return "Melee";
        return codes.contains("m") ? "Melee or Ranged" : "Ranged";
    }
}
