package tablewright.rules.choices;

/** A passage with two fair readings, between which the DM chooses. Its key is stored, and never changes. */
public record Ruling(String key, String name, String usual, String alternative) {
    public static final String ALTERNATIVE = "alternative";
}
