package tablewright.exchange.creatures;

import static tablewright.exchange.creatures.Json.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.exchange.text.Amounts;
import tablewright.exchange.text.Prose;
import tablewright.rules.content.Ability;

/** Prints a Foundry description: its HTML, its links, and the commands that stand for figures. */
record FoundryText(FoundryActor actor, @Nullable FoundryItem item) {
    private static final int LONGEST = 20_000;
    private static final Pattern COMMAND =
            Pattern.compile("\\[\\[/?(\\w{0,20})((?:[^\\[\\]]|\\[\\w{1,20}]){0,200})]](?:\\{([^{}]{0,200})})?");
    private static final Pattern LINK =
            Pattern.compile("(@\\w{1,20}|&[Rr]eference)\\[([^\\[\\]]{0,300})](?:\\{([^{}]{0,200})})?");
    private static final Pattern SECRET = Pattern.compile("(?s)<section[^>]{0,100}secret[^>]{0,100}>(.*)</section>");
    private static final Pattern OPTION = Pattern.compile("\\b(activity|dc|rules|attackMode)=(\\S+)");
    private static final Pattern FORMULA = Pattern.compile("(?:[\\d +-]|d\\d|@[\\w.]{1,40}){1,60}");

    static String ability(String key) {
        return Stream.of(Ability.values())
                .filter(it -> key.startsWith(it.key()))
                .map(Ability::label)
                .findFirst()
                .orElse(key);
    }

    String of(String description) {
        var html = Prose.shortened(description, LONGEST).replaceAll("\\s+", " ");
        // The compendium keeps the rules in a secret section, and outside it what players are told.
        var secret = SECRET.matcher(html);
        var text = Prose.ofHtml(item != null && secret.lookingAt() ? secret.group(1) : html);
        text = LINK.matcher(text).replaceAll(link -> Matcher.quoteReplacement(link(link)));
        return COMMAND.matcher(text)
                .replaceAll(it -> Matcher.quoteReplacement(command(it)))
                .replace(",,", ",")
                .replace("damage damage", "damage");
    }

    private static String link(MatchResult link) {
        if (link.group(3) != null) return link.group(3);
        return link.group(1).startsWith("@") ? "" : link.group(2).replaceAll(" apply=\\w+|^\\w+=", "");
    }

    private String command(MatchResult command) {
        var arguments = command.group(2).strip();
        var options = OPTION.matcher(arguments)
                .results()
                .collect(Collectors.toMap(it -> it.group(1), it -> it.group(2), (first, second) -> first));
        var label = command.group(3);
        var name = command.group(1);
        if (label != null && !name.equals("lookup") && !(name.matches("r|roll|damage") && label.matches("\\d+")))
            return label;
        if (item == null) return name.equals("lookup") ? text(actor.actor()) : arguments;
        var activity = item.activityOr(options.getOrDefault("activity", ""));
        var words =
                OPTION.matcher(arguments).replaceAll("").replaceAll("\\w+=", "").strip();
        return switch (name) {
            case "attack" ->
                Amounts.number(words).isEmpty()
                        ? (words.contains("extended") ? item.attackRoll() : item.toHit())
                        : (words.contains("extended") ? "Attack Roll: " : "")
                                + Amounts.signed(Amounts.number(words).orElse(0));
            case "damage", "heal", "healing" -> damage(item, words, activity);
            case "save", "check" -> {
                var dc = options.containsKey("dc") ? actor.dice(options.get("dc"), 0) : words.replaceAll("\\D", "");
                var printed = dc.isEmpty() ? item.savingThrow() : "DC " + dc + " " + ability(words);
                yield printed + (words.contains("long") ? (name.equals("save") ? " saving throw" : " check") : "");
            }
            case "item" ->
                actor.items()
                        .filter(it -> words.endsWith("." + text(it.path("_id"))))
                        .map(Json::text)
                        .findFirst()
                        .orElse(words);
            case "lookup" -> lookUp(item, words.split(" ", 2)[0], activity, words.contains("lowercase"));
            case "r", "roll", "gmr", "br" -> actor.dice(words.split("#", 2)[0], item.modifier());
            default -> name + command.group(2);
        };
    }

    private String damage(FoundryItem owner, String words, JsonNode activity) {
        var formula = FORMULA.matcher(words);
        if (formula.lookingAt()) {
            var type = words.substring(formula.end())
                    .replaceAll("average|extended|true|false|healing", "")
                    .strip();
            return (actor.dice(formula.group(), owner.modifier()) + " " + type).strip();
        }
        if (activity.has("healing")) return actor.dice(FoundryItem.formula(activity.path("healing")), 0);
        return words.contains("extended") ? owner.hit() : String.join(" plus ", owner.damage(activity));
    }

    private String lookUp(FoundryItem owner, String path, JsonNode activity, boolean lowerCase) {
        if (path.equals("@name")) return lowerCase ? text(actor.actor()).toLowerCase(Locale.ROOT) : text(actor.actor());
        if (path.equals("@item.name")) return owner.name();
        if (path.endsWith(".dc.value")) return Integer.toString(owner.dc(activity));
        var pointer = "/" + path.replace("@", "").replace('.', '/');
        var value = text(activity.at(pointer)) + text(actor.at(pointer));
        if (!value.isEmpty()) return value;
        return path.contains("affects") ? "creature" : actor.dice(path, owner.modifier());
    }
}
