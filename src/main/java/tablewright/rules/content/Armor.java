package tablewright.rules.content;

/**
 * A catalog armor's combat figures.
 *
 * @param baseArmorClass before Dexterity
 * @param damageReduction for the rules under which armor reduces damage
 */
public record Armor(String key, String name, Weight weight, int baseArmorClass, int damageReduction) {

    public enum Weight implements Keyed {
        LIGHT,
        MEDIUM,
        HEAVY
    }

    /** How much of a Dexterity modifier plain 5e adds to this armor. */
    public int dexterityBonus(int dexterityModifier) {
        return switch (weight) {
            case LIGHT -> dexterityModifier;
            case MEDIUM -> Math.min(2, dexterityModifier);
            case HEAVY -> 0;
        };
    }
}
