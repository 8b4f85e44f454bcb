package tablewright.characters.paper;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;

/** Readers for the kinds of field that several parts of a paper sheet have. */
final class Typed {
    static final int LONGEST_NAME = 60;
    static final int LOWEST_BONUS = -20;
    static final int HIGHEST_BONUS = 50;
    private static final int HIGHEST_MAGIC = 10;

    /** Those that have a name at the table. */
    static final List<DamageType> DAMAGE_TYPES = List.copyOf(EnumSet.complementOf(EnumSet.of(DamageType.UNTYPED)));

    private Typed() {}

    static String word(String label, @Nullable String typed) {
        return Fields.optionalText(label, typed, LONGEST_NAME);
    }

    static @Nullable Integer numberOrNull(String label, @Nullable String typed, int min, int max) {
        var number = Fields.optionalWholeNumber(label, typed, min, max);
        return number.isPresent() ? number.getAsInt() : null;
    }

    static int bonus(String label, @Nullable String typed) {
        return Fields.optionalWholeNumber(label, typed, LOWEST_BONUS, HIGHEST_BONUS)
                .orElse(0);
    }

    static int magic(String label, @Nullable String typed) {
        return Fields.optionalWholeNumber(label, typed, -HIGHEST_MAGIC, HIGHEST_MAGIC)
                .orElse(0);
    }

    /** In their usual order, each once. */
    static <E extends Enum<E> & Keyed> List<E> choices(Class<E> type, String what, @Nullable List<String> typed) {
        return Fields.given(typed).stream()
                .flatMap(it -> Fields.choice(type, what, it).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The numbers that were filled in. {@code suffix} follows the key's label in a refusal. */
    static <E extends Enum<E> & Keyed> Map<E, Integer> numbers(
            Class<E> type, String what, @Nullable Map<String, String> typed, String suffix, int min, int max) {
        var numbers = new EnumMap<E, Integer>(type);
        Objects.requireNonNullElse(typed, Map.<String, String>of()).forEach((name, text) -> {
            var key = Keyed.parse(type, what, word("The " + what, name));
            Fields.optionalWholeNumber(key.label() + suffix, text, min, max).ifPresent(it -> numbers.put(key, it));
        });
        return numbers;
    }
}
