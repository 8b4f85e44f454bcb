package tablewright.rules.sheet;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;

/** Two-weapon fighting. A rule in force that implements this takes the place of plain 5e's. */
public interface TwoWeaponRule {
    TwoWeaponRule PLAIN = (first, second) -> first.isLightMelee() && second.is(Weapon.Property.LIGHT);

    /** Whether an attack with the first opens an off-hand attack with the second, which is another weapon. */
    boolean pairs(Strike first, Strike second);

    default boolean followsAny(List<Strike> firsts, Strike second) {
        return firsts.stream().anyMatch(it -> it.attackIndex() != second.attackIndex() && pairs(it, second));
    }

    /** The attack, if any, that a character can make with this shield as its second weapon. */
    default Optional<Attack> bash(StatBlock character, Shield shield) {
        return Optional.empty();
    }

    static TwoWeaponRule of(SheetRules rules) {
        return rules.all(TwoWeaponRule.class).stream().findFirst().orElse(PLAIN);
    }
}
