package tablewright.rules.content;

import java.util.EnumSet;
import java.util.stream.Collectors;
import tablewright.rules.dice.BadInput;

/** An enum whose constants have a stable key ({@code sleight-of-hand}) and a label ({@code Sleight of hand}). */
public interface Keyed {
    String name();

    default String key() {
        return Keys.of(name());
    }

    default String label() {
        return Keys.labelOf(name());
    }

    /** Finds a constant by its key or label, in any letter case; {@code what} names the kind in the refusal. */
    static <E extends Enum<E> & Keyed> E parse(Class<E> type, String what, String text) {
        var exact = Keys.constant(type, text);
        if (exact != null) return exact;
        String typed = text.strip();
        var constants = EnumSet.allOf(type);
        return constants.stream()
                .filter(it -> it.key().equalsIgnoreCase(typed)
                        || it.name().equalsIgnoreCase(typed)
                        || it.label().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new BadInput("\"" + typed + "\" is not a known " + what + ". Use one of: "
                        + constants.stream().map(it -> it.key()).collect(Collectors.joining(", ")) + "."));
    }
}
