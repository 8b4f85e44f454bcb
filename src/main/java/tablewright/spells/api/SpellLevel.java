package tablewright.spells.api;

import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The spells of one level, under their heading. */
public record SpellLevel(int level, List<SpellCard> cards) {

    /** By the level that they have under the rules, and then by name. */
    public static List<SpellLevel> group(Stream<SpellCard> cards) {
        return cards
                .sorted(Comparator.comparing(it -> it.spell().name(), String.CASE_INSENSITIVE_ORDER))
                .collect(Collectors.groupingBy(it -> it.spell().level(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(it -> new SpellLevel(it.getKey(), it.getValue()))
                .toList();
    }

    public String heading() {
        return SpellCard.heading(level);
    }
}
