package tablewright.downtime.views;

import java.util.List;
import tablewright.rules.downtime.Stint;

/**
 * What so many days would bring. No die is rolled for it: each check is taken as passed.
 *
 * @param today the day that it starts from
 * @param until the date that an advance would reach; empty for a grant
 */
public record Preview(int days, long today, String until, List<Outlook> characters) {
    /** One character's lines. */
    public record Outlook(String character, List<Item> items) {}

    /** {@code finishes} is whether the activity gets to its end or its final check. */
    public record Item(String title, String text, boolean finishes, boolean stalls) {}

    public String length() {
        return Stint.counted(days, "day");
    }
}
