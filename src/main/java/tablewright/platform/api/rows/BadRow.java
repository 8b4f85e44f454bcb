package tablewright.platform.api.rows;

/** What is wrong with the row in hand, as the rest of a sentence that starts "Row 3 of stack". */
public final class BadRow extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int LONGEST_QUOTE = 60;

    public BadRow(String fault) {
        super(fault, null, false, false);
    }

    BadRow at(SqlTable table, long number) {
        return new BadRow("row " + number + " of " + table.name() + " " + getMessage() + ".");
    }

    /** For quoting a file, which may hold anything. */
    public static String shortened(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text;
    }
}
