package tablewright.rules.adventuring.ventures;

import java.util.List;
import java.util.stream.Stream;
import tablewright.rules.content.Keyed;
import tablewright.rules.sheet.Pick;

/**
 * One thing that a venture's form asks.
 *
 * @param usual what it holds until somebody changes it; empty for a number that may be left out
 * @param unit of a number, such as {@code ft.}
 * @param values of a choice
 * @param help a remark; for a number that may be left out, a word or two on what that means
 */
public record Field(
        Kind kind,
        String key,
        String label,
        String usual,
        String unit,
        int least,
        int most,
        List<Pick.Value> values,
        String help) {
    /** How it is asked. */
    public enum Kind implements Keyed {
        NUMBER,
        CHOICE,
        /** 1 or 0. */
        TICK,
        TEXT,
        /** The id of one of those who take part, or nobody. */
        COMPANION
    }

    private static final int LONGEST_TEXT = 60;

    /** It may be left out unless it is given a usual value. */
    public static Field number(String key, String label, String unit, int least, int most) {
        return new Field(Kind.NUMBER, key, label, "", unit, least, most, List.of(), "");
    }

    /** The DC that the DM sets for a check. */
    public static Field difficulty() {
        return number(Particulars.DC, "DC", "", 1, 50);
    }

    /** The first is the usual one. */
    public static Field choice(String key, String label, List<Pick.Value> values) {
        return new Field(Kind.CHOICE, key, label, values.get(0).key(), "", 0, 0, values, "");
    }

    public static Field choice(String key, String label, Keyed... values) {
        return choice(
                key,
                label,
                Stream.of(values)
                        .map(it -> new Pick.Value(it.key(), it.label()))
                        .toList());
    }

    public static Field tick(String key, String label) {
        return new Field(Kind.TICK, key, label, "0", "", 0, 1, List.of(), "");
    }

    public static Field text(String key, String label) {
        return new Field(Kind.TEXT, key, label, "", "", 0, LONGEST_TEXT, List.of(), "");
    }

    public static Field companion(String key, String label) {
        return new Field(Kind.COMPANION, key, label, "", "", 0, 0, List.of(), "");
    }

    public Field usually(Object value) {
        return new Field(kind, key, label, value.toString(), unit, least, most, values, help);
    }

    public Field explained(String text) {
        return new Field(kind, key, label, usual, unit, least, most, values, text);
    }

    /** The key of the value of a choice that was typed by its key or label. Throws {@link BadInput} for any other. */
    public String chosen(String typed) {
        return new Pick(key, label, help, values, Pick.Whose.ANYONE).read(typed);
    }
}
