package tablewright.equipment;

import tablewright.platform.api.Notation;
import tablewright.rules.items.Powers;

/** A magic item's powers, as import.sql and the editor hold them: YAML, and so JSON too. */
final class PowersFormat {
    static final int LONGEST = 8000;

    private PowersFormat() {}

    /** Throws {@link Notation.Unreadable}. */
    static Powers read(String text) {
        return text.isEmpty() ? Powers.NONE : Notation.read(Notation.parse(text), Powers.class);
    }

    static String write(Powers powers) {
        return powers.equals(Powers.NONE) ? "" : Notation.yaml(Notation.tree(powers));
    }
}
