package tablewright.rules.content;

import tablewright.rules.dice.Dice;

/**
 * A catalog shield's combat figures.
 *
 * @param strength the Strength score that the Speed Variant asks of its bearer, or 0
 * @param deployHitPoints what it has when it is planted in the ground, or 0 if it cannot be
 */
public record Shield(
        String key,
        String name,
        int armorClassBonus,
        int speed,
        Dice blockDice,
        int strength,
        boolean finesse,
        int deployHitPoints) {

    public Shield(
            String key, String name, int armorClassBonus, int speed, Dice blockDice, int strength, boolean finesse) {
        this(key, name, armorClassBonus, speed, blockDice, strength, finesse, 0);
    }
}
