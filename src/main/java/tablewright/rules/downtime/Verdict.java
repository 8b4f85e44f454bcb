package tablewright.rules.downtime;

import org.jspecify.annotations.Nullable;

/** What follows from the check at the end of a stint. */
public sealed interface Verdict {
    /** More work, and then another check. */
    record Again(Stint stint) implements Verdict {}

    /** All of it once more, with a new roll for the time. */
    record Afresh() implements Verdict {}

    /**
     * The activity is over.
     *
     * @param lesson what goes on the sheet
     * @param prize coins and goods for the character
     * @param bar what keeps the character from trying again
     */
    record Ended(
            boolean success,
            @Nullable Lesson lesson,
            Prize prize,
            @Nullable Bar bar) implements Verdict {
        public static Ended learning(@Nullable Lesson lesson) {
            return new Ended(true, lesson, Prize.NONE, null);
        }
    }
}
