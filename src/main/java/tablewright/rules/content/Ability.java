package tablewright.rules.content;

public enum Ability implements Keyed {
    STR("Strength"),
    DEX("Dexterity"),
    CON("Constitution"),
    INT("Intelligence"),
    WIS("Wisdom"),
    CHA("Charisma");

    private final String label;

    Ability(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
