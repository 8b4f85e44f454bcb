package tablewright.rules.content;

import java.util.Collections;
import java.util.List;
import java.util.Set;

/** One way to spend a Multiattack or Extra Attack: a slot for each attack, naming the attacks that can fill it. */
public record Routine(List<Set<String>> slots) {

    public Routine {
        slots = slots.stream().map(Set::copyOf).toList();
    }

    /** Any of these attacks, this many times. */
    public static Routine of(int count, Set<String> attackNames) {
        return new Routine(Collections.nCopies(count, attackNames));
    }
}
