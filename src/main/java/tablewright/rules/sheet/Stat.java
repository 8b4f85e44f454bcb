package tablewright.rules.sheet;

/** One line of a sheet or stat block, ready to show: {@code Accuracy Check}, {@code 11}, {@code 10 base + 1 size}. */
public record Stat(String label, String value, String explanation) {

    public static Stat number(String label, Figure figure) {
        return new Stat(label, Integer.toString(figure.value()), figure.explanation());
    }

    public static Stat bonus(String label, Figure figure) {
        return new Stat(label, figure.signed(), figure.explanation());
    }
}
