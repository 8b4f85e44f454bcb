package tablewright.rules.content;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A plain 5e Armor Class and where it comes from.
 *
 * @param armorClass the whole figure, shields included
 * @param natural whether it comes from hide, scales or scraps that the catalog does not list
 * @param armorMagic the bonus of magic armor, already counted in {@code armorClass}
 * @param shieldMagic the bonus of a magic shield, already counted
 * @param otherBonus what rings, spells and the like add, already counted
 */
public record Protection(
        int armorClass,
        @Nullable Armor armor,
        List<Shield> shields,
        boolean natural,
        int armorMagic,
        int shieldMagic,
        int otherBonus) {

    public Protection {
        shields = List.copyOf(shields);
    }

    /** Plain 5e counts one shield, however many are carried. */
    public int shieldBonus() {
        return shields.stream().mapToInt(Shield::armorClassBonus).max().orElse(0);
    }

    /** The Armor Class of the bare body: without Dexterity, shield and magic. It is 10 without natural armor. */
    public int naturalArmorClass(Abilities abilities) {
        return natural ? armorClass - abilities.modifier(Ability.DEX) - shieldBonus() - shieldMagic - otherBonus : 10;
    }
}
