package tablewright.equipment;

/**
 * One figure of an item, ready to show.
 *
 * @param text empty where the column does not apply to the item
 * @param notInSource whether it is our default for a figure that no rule document gives
 */
public record Cell(String heading, String text, boolean notInSource) {

    Cell(String heading, String text) {
        this(heading, text, false);
    }
}
