package tablewright.rules.content;

/**
 * A catalog armor's combat figures.
 *
 * @param baseArmorClass before Dexterity
 * @param damageReduction for the rules under which armor reduces damage
 * @param strength the Strength score that the Speed Variant asks of its wearer, or 0
 * @param plainStrength the score below which it slows its wearer in plain 5e, or 0
 * @param noisy whether it gives disadvantage on Stealth
 */
public record Armor(
        String key,
        String name,
        Weight weight,
        int baseArmorClass,
        int damageReduction,
        int strength,
        int plainStrength,
        boolean noisy) {

    public Armor(String key, String name, Weight weight, int baseArmorClass, int damageReduction) {
        this(key, name, weight, baseArmorClass, damageReduction, 0, 0, false);
    }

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
