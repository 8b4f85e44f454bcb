package tablewright.rules.items;

/** What a magic item does. */
public record Powers(int bonus, boolean attunement) {
    public static final Powers NONE = new Powers(0, false);
}
