package tablewright.rules.paper;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Protection;
import tablewright.rules.sheet.Figure;

/**
 * What protects a paper character. Armor and shields are catalog keys.
 *
 * @param baseArmorClass what scales or Mage Armor put in place of 10 when no armor is worn
 * @param otherBonus from rings, spells and the like
 * @param armorClass typed in, to replace the one worked out
 */
public record Worn(
        @Nullable String armor,
        int armorMagic,
        @Nullable Integer baseArmorClass,
        List<String> shields,
        int shieldMagic,
        int otherBonus,
        @Nullable Integer armorClass) {

    private static final int UNARMORED = 10;

    Derived deriveArmorClass(Abilities scores, Armory armory) {
        int dexterity = scores.modifier(Ability.DEX);
        var body = Figure.of(Objects.requireNonNullElse(baseArmorClass, UNARMORED), "base")
                .plus(dexterity, "DEX");
        if (armor != null) {
            var suit = armory.armor(armor);
            body = Figure.of(suit.baseArmorClass(), suit.name()).plus(suit.dexterityBonus(dexterity), "DEX");
        }
        var workedOut = body.plus(armorMagic, "magic armor")
                .plus(protection(0, armory).shieldBonus(), "shield")
                .plus(shieldMagic, "magic shield")
                .plus(otherBonus, "bonus");
        return new Derived(workedOut, armorClass);
    }

    Protection protection(int total, Armory armory) {
        return new Protection(
                total,
                armor == null ? null : armory.armor(armor),
                shields.stream().map(armory::shield).toList(),
                armor == null && baseArmorClass != null,
                armorMagic,
                shieldMagic,
                otherBonus);
    }
}
