package tablewright.play.api;

import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Fields;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;

/** Dice or a number, whose damage type may follow it ({@code 1d6 fire}) or have a field of its own. */
public record TypedDamage(@Nullable Dice dice, @Nullable DamageType type) {
    private static final int LONGEST = 100;

    private static final Pattern WITH_TYPE =
            Pattern.compile("(?<dice>.*[\\d)])\\s*(?<type>\\p{L}{3,})(?:\\s+damage)?\\.?", Pattern.CASE_INSENSITIVE);

    public static TypedDamage read(String label, @Nullable String typedDice, @Nullable String typedType) {
        var chosen = Fields.choice(DamageType.class, "damage type", typedType).orElse(null);
        var text = Fields.optionalText(label, typedDice, LONGEST);
        var parts = WITH_TYPE.matcher(text);
        if (!parts.matches()) return new TypedDamage(text.isEmpty() ? null : Dice.parse(text), chosen);

        var named = Keyed.parse(DamageType.class, "damage type", parts.group("type"));
        if (chosen != null && chosen != named) {
            throw new BadInput(label + " says " + named.key() + ", but the type chosen is " + chosen.key() + ".");
        }
        return new TypedDamage(Dice.parse(parts.group("dice")), named);
    }

    /** The amount field of a sheet or a fight, which must be filled in. */
    public static Damage amount(@Nullable String typedDice, @Nullable String typedType) {
        var typed = read("The amount", typedDice, typedType);
        if (typed.dice == null) throw new BadInput("Type an amount first: a number, or dice such as 2d4+2.");
        return new Damage(typed.dice, Objects.requireNonNullElse(typed.type, DamageType.UNTYPED));
    }
}
