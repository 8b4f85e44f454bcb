package tablewright.rules.downtime;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;

/**
 * One thing that an activity can be about.
 *
 * @param key the same for the same thing, however it was typed
 * @param group the heading that it is offered under
 * @param barred why this character cannot take it up, or empty
 * @param asks the label of a field in which its name is typed, or empty
 * @param lesson what it would put on the sheet
 * @param grade what the activity's rule needs to price it: the row of its table, or a spell's level
 * @param ability that of its check, if the subject decides it
 */
public record Subject(
        String key,
        String name,
        String group,
        String barred,
        String asks,
        @Nullable Lesson lesson,
        String grade,
        @Nullable Ability ability) {

    /** For an activity that is about nothing but itself. */
    public static Subject named(String name) {
        return new Subject("", name, "", "", "", null, "", null);
    }

    /** Any subject of this grade, for a forecast. */
    public static Subject ofGrade(String grade) {
        return new Subject("", "", "", "", "", null, grade, null);
    }

    public boolean isOpen() {
        return barred.isEmpty();
    }
}
