package tablewright.rules.sheet;

/**
 * One line of a sheet or stat block, ready to show: {@code Accuracy Check}, {@code 11}, {@code 10 base + 1 size}.
 *
 * @param key under which its rule asks {@link Overrides} for its first number; empty if it does not
 */
public record Stat(String label, String value, String explanation, String key) {
    public Stat(String label, String value, String explanation) {
        this(label, value, explanation, "");
    }

    public static Stat number(String label, Figure figure) {
        return new Stat(label, Integer.toString(figure.value()), figure.explanation());
    }

    public static Stat bonus(String label, Figure figure) {
        return new Stat(label, figure.signed(), figure.explanation());
    }

    public Stat overridableAs(String overrideKey) {
        return new Stat(label, value, explanation, overrideKey);
    }
}
