package tablewright.rules.content;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import tablewright.rules.dice.BadInput;

/**
 * One way to spend a Multiattack or Extra Attack: a slot for each attack, naming the attacks or features that can
 * fill it.
 *
 * @param distinct whether each attack must be a different one
 */
public record Routine(List<Set<String>> slots, Kind kind, boolean distinct) {
    public static final int MAX_SLOTS = 20;

    /** How its attacks must be made, where a weapon can be both swung and thrown. */
    public enum Kind implements Keyed {
        ANY,
        MELEE,
        RANGED
    }

    public Routine {
        if (slots.size() > MAX_SLOTS) {
            throw new BadInput("A Multiattack can have at most " + MAX_SLOTS + " attacks.");
        }
        slots = slots.stream()
                .map(names -> Collections.unmodifiableSet(new LinkedHashSet<>(new TreeSet<>(names))))
                .toList();
        kind = Objects.requireNonNullElse(kind, Kind.ANY);
    }

    public Routine(List<Set<String>> slots) {
        this(slots, Kind.ANY, false);
    }

    /** Any of these attacks, this many times. */
    public static Routine of(int count, Set<String> attackNames) {
        return new Routine(Collections.nCopies(count, attackNames));
    }
}
