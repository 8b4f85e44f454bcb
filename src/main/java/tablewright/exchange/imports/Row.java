package tablewright.exchange.imports;

import tablewright.rules.content.Keyed;

/** A line of the preview, and what is to become of it. */
public final class Row {
    /** What saving does. */
    public enum Choice implements Keyed {
        /** Adds it, unless the campaign has one of its name by then. */
        UPDATE,
        ADD,
        SKIP
    }

    final int number;
    final Find find;

    /** The name of what it would update, or empty. */
    final String twin;

    Choice choice = Choice.UPDATE;

    /** Whether an earlier row has the same name. */
    boolean repeated;

    Row(int number, Find find, String twin) {
        this.number = number;
        this.find = find;
        this.twin = twin;
    }

    public int number() {
        return number;
    }

    public Find find() {
        return find;
    }

    public String twin() {
        return twin;
    }

    public String choice() {
        return choice.key();
    }

    public boolean repeated() {
        return repeated;
    }
}
