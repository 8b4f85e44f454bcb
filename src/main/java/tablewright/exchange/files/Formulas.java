package tablewright.exchange.files;

import java.util.regex.Pattern;

/** Keeps text from being a spreadsheet's formula, by an apostrophe in front that an import takes off again. */
public final class Formulas {
    private static final Pattern START = Pattern.compile("'*+(?:[\\t\\r\\n]|\\s*+[-=+@＝＋－＠])");

    private Formulas() {}

    public static String disarmed(String text) {
        return START.matcher(text).lookingAt() ? "'" + text : text;
    }

    static String restored(String cell) {
        return cell.startsWith("'") && START.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
