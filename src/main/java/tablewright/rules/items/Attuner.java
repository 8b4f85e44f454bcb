package tablewright.rules.items;

import java.util.Collection;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A character who would attune to an item.
 *
 * @param description its race and classes in any words, such as {@code Hill Dwarf Cleric 3}
 * @param kinds the names of all the campaign's races and classes
 */
public record Attuner(String description, boolean spellcaster, Collection<String> kinds) {
    private static final Pattern ALTERNATIVES = Pattern.compile("(?i)[,/]| or ");

    /** Takes {@link Powers#attunedBy}. What no sheet records, such as an alignment, is left to the table. */
    public boolean isAmong(String attunedBy) {
        return attunedBy.isBlank()
                || ALTERNATIVES
                        .splitAsStream(attunedBy)
                        .filter(it -> !it.isBlank())
                        .map(it -> words(it).replaceFirst("^ an? ", " "))
                        .anyMatch(this::mayBe);
    }

    private boolean mayBe(String kind) {
        if (kind.equals(words("spellcaster"))) return spellcaster;
        return words(description).contains(kind)
                || kinds.stream().map(Attuner::words).noneMatch(kind::equals);
    }

    /** With a space on either side of each, so that a sorcerer is no orc. */
    private static String words(String text) {
        return (" " + text + " ").toLowerCase(Locale.ROOT).replaceAll("\\P{L}+", " ");
    }
}
