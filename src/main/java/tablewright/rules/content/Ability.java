package tablewright.rules.content;

public enum Ability implements Keyed {
    STR("Strength"),
    DEX("Dexterity"),
    CON("Constitution"),
    INT("Intelligence"),
    WIS("Wisdom"),
    CHA("Charisma");

    private final String label;
    private final String saveName;

    Ability(String label) {
        this.label = label;
        this.saveName = label + " save";
    }

    @Override
    public String label() {
        return label;
    }

    public String saveName() {
        return saveName;
    }
}
