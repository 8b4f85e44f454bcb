package tablewright.rules.content;

/** What a source of damage counts as when it meets a resistance or immunity. */
public enum Potency implements Keyed {
    MUNDANE,
    SILVERED,
    ADAMANTINE,
    MAGIC_WEAPON,
    SPELL;

    public boolean isMagical() {
        return this == MAGIC_WEAPON || this == SPELL;
    }
}
