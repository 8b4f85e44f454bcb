package tablewright.rules.sheet;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;

/** Two-weapon fighting. A rule in force that implements this takes the place of plain 5e's. */
public interface TwoWeaponRule {
    TwoWeaponRule PLAIN = (first, second) -> first.isLightMelee() && second.is(Weapon.Property.LIGHT);

    /** Whether an attack with the first opens an off-hand attack with the second, which is another weapon. */
    boolean pairs(Strike first, Strike second);

    default boolean followsAny(List<Strike> firsts, Strike second) {
        return Lists.any(firsts, it -> it.attackIndex() != second.attackIndex() && pairs(it, second));
    }

    /** The attack, if any, that a character can make with this shield as its second weapon. */
    default Optional<Attack> bash(StatBlock character, Shield shield) {
        return Optional.empty();
    }

    static TwoWeaponRule of(SheetRules rules, StatBlock wielder) {
        var usual = rules.all(TwoWeaponRule.class).stream().findFirst().orElse(PLAIN);
        return rules.all(Waiver.class).stream().anyMatch(it -> it.pairsAnyWeapons(wielder))
                ? new AnyOneHanded(usual)
                : usual;
    }

    /** A rule in force under which some wielders need no light weapon. */
    interface Waiver {
        boolean pairsAnyWeapons(StatBlock wielder);
    }

    /** Any two one-handed melee weapons, and whatever the usual rule allows. */
    record AnyOneHanded(TwoWeaponRule usual) implements TwoWeaponRule {
        @Override
        public boolean pairs(Strike first, Strike second) {
            return usual.pairs(first, second) || (!first.isRanged() && first.hands() == 1 && second.hands() == 1);
        }

        @Override
        public Optional<Attack> bash(StatBlock character, Shield shield) {
            return usual.bash(character, shield);
        }
    }
}
