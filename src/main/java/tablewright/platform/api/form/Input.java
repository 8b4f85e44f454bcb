package tablewright.platform.api.form;

import java.util.List;
import java.util.function.Supplier;
import tablewright.platform.api.Refusal;

/** The way in which a value of some type is typed in. */
sealed interface Input {

    /** A field of a record, or a word of a sealed type. */
    record Part(String name, Label label, Input input) {}

    /** The width is a class of the stylesheet. */
    record Text(String width) implements Input {}

    record Flag() implements Input {}

    /** The usual option is the one that is meant when a value is left out. Its key may be empty. */
    record Choice(List<Option> options, String usual) implements Input {}

    /** Any number of an enum's constants. */
    record Ticks(List<Option> options) implements Input {}

    /** A record, or a map with so few possible keys that each has a field. */
    record Group(List<Part> parts, boolean grid) implements Input {}

    /** A sealed type. Its words are found on demand, as they can contain it again. */
    record Words(Supplier<List<Part>> words) implements Input {}

    /** Rows that are added and removed. */
    record Rows(Input item, Kind kind) implements Input {
        static final String KEY = "key";
        static final String VALUE = "value";

        enum Kind {
            LIST,
            AT_MOST_ONE,
            /** The item is a group of a key and a value. */
            MAP
        }
    }

    static Part named(List<Part> parts, String name) {
        return parts.stream().filter(it -> it.name().equals(name)).findFirst().orElseThrow(Input::outOfDate);
    }

    static Refusal outOfDate() {
        return Refusal.badInput("This form has a part that the server does not know. Reload the page.");
    }
}
