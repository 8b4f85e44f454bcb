package tablewright.rules.content.spell;

/** What a creature can cast. */
public record Spellcasting() {
    public static final Spellcasting NONE = new Spellcasting();
}
