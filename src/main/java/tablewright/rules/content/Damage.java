package tablewright.rules.content;

import tablewright.rules.dice.Dice;

public record Damage(Dice dice, DamageType type) {

    public static Damage of(String dice, DamageType type) {
        return new Damage(Dice.parse(dice), type);
    }

    @Override
    public String toString() {
        return dice + " " + type.key();
    }
}
