package tablewright.rules.gear;

/**
 * One figure of an item, ready to show.
 *
 * @param text empty where the column does not apply to the item
 * @param notInSource whether it is our default for a figure that no rule document gives
 */
public record Column(String heading, String text, boolean notInSource) {

    public Column(String heading, String text) {
        this(heading, text, false);
    }

    /** Empty for 0. */
    public static Column unlessZero(String heading, int figure, boolean notInSource) {
        return new Column(heading, figure == 0 ? "" : Integer.toString(figure), notInSource);
    }
}
