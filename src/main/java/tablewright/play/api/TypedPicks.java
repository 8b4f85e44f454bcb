package tablewright.play.api;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.dice.BadInput;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.sheet.Pick;

/** Reads what somebody has told the house rules about a creature or a character. */
public final class TypedPicks {
    private static final int LONGEST = 60;

    private TypedPicks() {}

    public static List<Pick> asked(Ruleset rules, boolean character) {
        return rules.picks().stream().filter(it -> it.isFor(character)).toList();
    }

    /** By key, leaving out the blank ones. A pick that these rules do not ask for is refused. */
    public static Map<String, String> read(@Nullable Map<String, String> typed, Ruleset rules, boolean character) {
        var asked = asked(rules, character);
        var picks = new TreeMap<String, String>();
        Objects.requireNonNullElse(typed, Map.<String, String>of()).forEach((key, value) -> {
            var name = Fields.text("A pick's key", key, LONGEST);
            var pick = asked.stream()
                    .filter(it -> it.key().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new BadInput("The campaign's rules have no pick \"" + name + "\"."
                            + (asked.isEmpty()
                                    ? ""
                                    : asked.stream().map(Pick::key).collect(Collectors.joining(", ", " Use: ", ".")))));
            var answer = Fields.optionalText(pick.label(), value, LONGEST);
            if (!answer.isEmpty()) picks.put(pick.key(), pick.read(answer));
        });
        return picks;
    }
}
