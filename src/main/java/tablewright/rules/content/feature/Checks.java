package tablewright.rules.content.feature;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.dice.BadInput;

/** What the words check of their parts. A part that a file or a form leaves out arrives as null or 0. */
final class Checks {
    static final int MAX_ITEMS = 20;
    static final int MAX_NAME = 80;
    static final int MAX_TEXT = 2000;
    static final int MAX_FEET = 5280;
    static final int MAX_DC = 50;
    static final int MAX_AMOUNT = 10_000;

    private Checks() {}

    static <T> List<T> list(@Nullable List<T> items, String what) {
        if (items == null) {
            return List.of();
        }
        if (items.size() > MAX_ITEMS) {
            throw new BadInput("There can be at most " + MAX_ITEMS + " " + what + " in one list.");
        }
        if (Lists.any(items, Objects::isNull)) {
            throw new BadInput("Give each of the " + what + ".");
        }
        return List.copyOf(items);
    }

    static <T> List<T> some(@Nullable List<T> items, String what) {
        if (items == null || items.isEmpty()) {
            throw new BadInput("Give one or more " + what + ".");
        }
        return list(items, what);
    }

    static List<String> names(@Nullable List<String> names, String what) {
        return some(names, what).stream().map(it -> name(it, "a name")).toList();
    }

    static <T> T given(@Nullable T value, String what) {
        if (value == null) {
            throw new BadInput("Give " + what + ".");
        }
        return value;
    }

    static String name(@Nullable String name, String what) {
        return text(name, what, MAX_NAME);
    }

    static String optionalName(@Nullable String name) {
        return name == null || name.isBlank() ? "" : name(name, "a name");
    }

    static String text(@Nullable String text, String what, int longest) {
        String stripped =
                given(text == null || text.isBlank() ? null : text, what).strip();
        if (stripped.length() > longest) {
            throw new BadInput("Give " + what + " of at most " + longest + " characters.");
        }
        return stripped;
    }

    static void between(int value, int least, int most, String what) {
        if (value < least || value > most) {
            throw new BadInput(what + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }

    static void feet(int feet, int least, String what) {
        between(feet, least, MAX_FEET, what + " in feet");
    }

    static void difficulty(int dc, int least) {
        between(dc, least, MAX_DC, "A DC");
    }
}
