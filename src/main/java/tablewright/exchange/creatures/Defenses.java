package tablewright.exchange.creatures;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.exchange.text.Nodes;
import tablewright.platform.api.SearchWords;
import tablewright.rules.content.Condition;
import tablewright.rules.content.DamageTrait.Against;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;

/** Reads a line of resistances, immunities or vulnerabilities. In the 2024 layout, one line has conditions too. */
final class Defenses {
    private static final Pattern NONMAGICAL = Pattern.compile("non-? ?magic|(?:n't|not) magical");
    private static final Set<String> WORDING =
            Set.of(("and or from damage by with made that aren t are not non nonmagical magical "
                            + "magic attacks attack weapons weapon silvered silver adamantine spells none sources")
                    .split(" "));
    private static final Map<String, DamageType> TYPES =
            Stream.of(DamageType.values()).collect(Collectors.toMap(Keyed::key, it -> it));
    private static final Map<String, Condition> CONDITIONS =
            Stream.of(Condition.values()).collect(Collectors.toMap(Keyed::key, it -> it));

    private final Map<Against, Set<DamageType>> damage = new EnumMap<>(Against.class);
    private final Set<Condition> conditions = EnumSet.noneOf(Condition.class);
    private final List<String> unread = new ArrayList<>();

    Defenses(String line) {
        for (var part : line.split(";", -1)) {
            read(part.strip());
        }
    }

    ObjectNode damage() {
        var bySource = Nodes.of();
        damage.forEach((against, types) -> bySource.set(against.key(), Nodes.list(types.toArray())));
        return bySource;
    }

    Set<Condition> conditions() {
        return conditions;
    }

    /** The parts of the line that say more than was read. */
    List<String> unread() {
        return unread;
    }

    private void read(String part) {
        var words = SearchWords.of(part.toLowerCase(Locale.ROOT).replace("exhausted", "exhaustion"));
        var physical = against(part.toLowerCase(Locale.ROOT), words);
        if (!words.stream()
                .allMatch(word -> WORDING.contains(word) || TYPES.containsKey(word) || CONDITIONS.containsKey(word))) {
            unread.add(part);
        }
        // "While in dim light" would otherwise hold at all times.
        if (words.contains("while") || words.contains("when") || words.contains("except")) return;
        words.stream().map(CONDITIONS::get).filter(Objects::nonNull).forEach(conditions::add);
        var types = words.stream().map(TYPES::get).filter(Objects::nonNull).toList();
        if (types.isEmpty() && physical != Against.ANYTHING) {
            types = Stream.of(DamageType.values())
                    .filter(it -> physical == Against.SPELLS
                            ? it != DamageType.UNTYPED
                            : it.isPhysical() && it != DamageType.CLEAVING)
                    .toList();
        }
        for (var type : types) {
            var against = type.isPhysical() || physical == Against.SPELLS ? physical : Against.ANYTHING;
            damage.computeIfAbsent(against, it -> EnumSet.noneOf(DamageType.class))
                    .add(type);
        }
    }

    private static Against against(String part, List<String> words) {
        if (NONMAGICAL.matcher(part).find()) {
            if (part.contains("silver")) return Against.NONMAGICAL_UNLESS_SILVERED;
            return words.contains("adamantine") ? Against.NONMAGICAL_UNLESS_ADAMANTINE : Against.NONMAGICAL;
        }
        if (words.contains("spells")) return Against.SPELLS;
        return part.contains("from magic") ? Against.MAGIC_WEAPONS : Against.ANYTHING;
    }
}
