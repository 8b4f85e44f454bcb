package tablewright.rules.testing;

import java.util.List;

/** One line of a {@link Script}. {@code who} is a combatant's id. */
public sealed interface Cue {
    /** Any purpose will do if {@code purpose} is empty. */
    record Roll(String who, String purpose, int sides, List<Integer> faces) implements Cue {}

    /** {@code option} is an option's key, label or standing key. */
    record Answer(String who, boolean byDm, String option) implements Cue {}

    record Several(List<Cue> cues) implements Cue {}

    static Cue all(Cue... cues) {
        return new Several(List.of(cues));
    }
}
