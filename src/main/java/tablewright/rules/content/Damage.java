package tablewright.rules.content;

import java.util.regex.Pattern;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** {@code unblockable} marks damage that rules for negating a hit leave alone. */
public record Damage(Dice dice, DamageType type, boolean unblockable) {
    private static final Pattern SPACES = Pattern.compile("[\\s\\u00a0]+");
    private static final Pattern TYPED = Pattern.compile(
            "(?i)(?<dice>.*[\\d)%])\\s*(?<type>[a-z]+)(?: damage)?(?<unblockable>,? \\(?unblockable\\)?)?");

    public Damage(Dice dice, DamageType type) {
        this(dice, type, false);
    }

    public static Damage of(String dice, DamageType type) {
        return new Damage(Dice.parse(dice), type);
    }

    /** Reads {@code 2d6+3 fire} or {@code 1d4 psychic (unblockable)}, or throws {@link BadInput}. */
    public static Damage parse(String text) {
        var typed = TYPED.matcher(SPACES.matcher(text.strip()).replaceAll(" "));
        if (!typed.matches()) {
            throw new BadInput("\"" + text.strip() + "\" needs dice and a type, such as 2d6+3 fire.");
        }
        return new Damage(
                Dice.parse(typed.group("dice")),
                Keyed.parse(DamageType.class, "damage type", typed.group("type")),
                typed.group("unblockable") != null);
    }

    public Damage withDice(Dice otherDice) {
        return new Damage(otherDice, type, unblockable);
    }

    @Override
    public String toString() {
        return dice + " " + type.key() + (unblockable ? " (unblockable)" : "");
    }
}
