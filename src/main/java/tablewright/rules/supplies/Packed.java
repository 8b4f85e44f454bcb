package tablewright.rules.supplies;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import tablewright.rules.content.StatBlock;

/** The gear that a character has with it, for the rules that ask: a rope, a spyglass. */
public final class Packed {
    /** The key in {@link StatBlock#picks} of the catalog's keys of what is carried, with commas between them. */
    public static final String KEY = "packed";

    private Packed() {}

    public static String write(Collection<String> itemKeys) {
        return String.join(",", new TreeSet<>(itemKeys));
    }

    /** Whether it has any of these. */
    public static boolean has(StatBlock creature, String... itemKeys) {
        return !Collections.disjoint(
                List.of(creature.picks().getOrDefault(KEY, "").split(",", -1)), List.of(itemKeys));
    }
}
