package tablewright.rules.content;

import tablewright.rules.dice.Dice;

/**
 * A catalog shield's combat figures.
 *
 * @param strength the Strength score that the Speed Variant asks of its bearer, or 0
 */
public record Shield(
        String key, String name, int armorClassBonus, int speed, Dice blockDice, int strength, boolean finesse) {}
