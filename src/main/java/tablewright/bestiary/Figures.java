package tablewright.bestiary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Notation;
import tablewright.platform.api.Notation.Unreadable;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

/** The checks that an entry's parts share. Each refusal carries the name of its field. */
final class Figures {
    static final int LONGEST_NAME = 80;
    static final int LONGEST_LINE = 300;
    static final int FARTHEST = 5280;
    static final int LARGEST_BONUS = 50;

    private Figures() {}

    static void between(String field, @Nullable Integer value, int least, int most) {
        if (value != null && (value < least || value > most)) {
            throw refused(field, outOfRange(value, least, most));
        }
    }

    static void allBetween(String field, Map<? extends Enum<?>, Integer> values, int least, int most) {
        values.forEach((key, value) -> {
            if (value < least || value > most) {
                throw new Unreadable(List.of(field, Notation.key(key)), outOfRange(value, least, most));
            }
        });
    }

    static void atMost(String field, int count, int most) {
        if (count > most) throw refused(field, "There can be at most " + most + " of these.");
    }

    static String name(String field, String text) {
        return at(field, () -> Fields.text("This", text, LONGEST_NAME));
    }

    static String line(String field, String text) {
        return at(field, () -> Fields.optionalText("This", text, LONGEST_LINE));
    }

    static <T> T at(String field, Supplier<T> reading) {
        try {
            return reading.get();
        } catch (BadInput | Refusal refusal) {
            throw refused(field, String.valueOf(refusal.getMessage()));
        }
    }

    static <T> T fromCatalog(Optional<T> item, String kind, String key) {
        return item.orElseThrow(() -> new BadInput("The equipment catalog has no " + kind + " \"" + key + "\"."));
    }

    static Unreadable refused(String field, String reason) {
        return new Unreadable(List.of(field), reason);
    }

    private static String outOfRange(int value, int least, int most) {
        return "This must be from " + least + " to " + most + ", not " + value + ".";
    }
}
