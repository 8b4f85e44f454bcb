package tablewright.downtime;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who takes part in an operation, by their characters' ids.
 *
 * @param surgeon null for a hired one, whose name is the source of the terms, and who brings tools
 */
record Team(
        long patient,
        String part,
        @Nullable Long surgeon,
        int hiredBonus,
        boolean hiredAdvantage,
        List<Long> assistants,
        boolean anesthesia) {

    /** The patient first, and nobody twice. */
    List<Long> characters() {
        return Stream.concat(Stream.concat(Stream.of(patient), Stream.ofNullable(surgeon)), assistants.stream())
                .distinct()
                .toList();
    }

    Team hiring(int bonus, boolean advantage) {
        return new Team(patient, part, surgeon, bonus, advantage, assistants, anesthesia);
    }
}
