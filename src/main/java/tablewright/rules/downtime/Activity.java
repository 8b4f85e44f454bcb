package tablewright.rules.downtime;

import java.util.List;
import java.util.Optional;
import tablewright.rules.dice.BadInput;

/** Something to do between adventures that takes days. A rule in force may be one, and a DM can make up more. */
public interface Activity {
    /** Stored, and never changed. */
    String key();

    String name();

    String summary();

    /** What {@link Arrangement#source} is here, such as {@code Instructor}. Empty if it needs none. */
    String sourceLabel();

    /** What {@link Arrangement#priceCopper} pays for: {@code a workweek} or {@code in all}. */
    String priceUnit();

    /** All that could be picked, with whatever bars this character from each. Empty if there is nothing to pick. */
    List<Subject> subjects(Learner learner);

    /** Whether a skill can count in its check. */
    default boolean usesSkills() {
        return true;
    }

    /** Why this character has nothing to do here at all, if so. */
    default Optional<String> closedTo(Learner learner) {
        return Optional.empty();
    }

    /**
     * The subject under this key. Throws {@link BadInput} if there is none.
     *
     * @param typed for a subject that {@link Subject#asks} for one, its name
     */
    default Subject subject(Learner learner, String key, String typed) {
        return subjects(learner).stream()
                .filter(it -> it.key().equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        key.isEmpty()
                                ? "Choose a subject."
                                : name() + " has no subject “" + key + "” for " + learner + "."));
    }

    Course course(Learner learner, Subject subject, Arrangement terms);
}
