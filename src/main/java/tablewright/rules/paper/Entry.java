package tablewright.rules.paper;

import tablewright.rules.sheet.Stat;

/**
 * One number of a character's sheet, ready to show.
 *
 * @param overridden whether something typed in replaced what was worked out
 */
public record Entry(String label, String value, String explanation, boolean overridden) {
    static Entry of(Stat stat) {
        return new Entry(stat.label(), stat.value(), stat.explanation(), false);
    }
}
