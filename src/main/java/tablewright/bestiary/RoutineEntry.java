package tablewright.bestiary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Routine;

/**
 * One way to spend a Multiattack, as a creature's file has it.
 *
 * @param attacks how many of each attack or feature; {@code Claws or Spear} is a choice
 * @param distinct whether each attack must be a different one
 */
public record RoutineEntry(Map<String, Integer> attacks, Routine.@Nullable Kind kind, boolean distinct) {

    public RoutineEntry {
        if (attacks.isEmpty()) throw Figures.refused("attacks", "Name the attacks that it makes.");
        attacks.values().forEach(count -> Figures.between("attacks", count, 1, Routine.MAX_SLOTS));
    }

    Stream<String> names() {
        return attacks.keySet().stream().flatMap(RoutineEntry::choices);
    }

    /** Empty if a form that has only some of the attacks cannot fill every slot. */
    Optional<Routine> toRoutine(Predicate<String> has) {
        List<Set<String>> slots = new ArrayList<>();
        attacks.forEach((choice, count) -> slots.addAll(
                Collections.nCopies(count, choices(choice).filter(has).collect(Collectors.toSet()))));
        return slots.contains(Set.of())
                ? Optional.empty()
                : Optional.of(new Routine(slots, Objects.requireNonNullElse(kind, Routine.Kind.ANY), distinct));
    }

    private static Stream<String> choices(String choice) {
        return Arrays.stream(choice.split(" or ", -1)).map(String::strip);
    }
}
