package tablewright.rules.testing;

import java.util.List;
import tablewright.rules.content.Abilities;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Weapon;

/** Attacks, damage and saves as a stat block would list them. */
public final class Attacks {
    private Attacks() {}

    public static Damage slashing(String dice) {
        return Damage.of(dice, DamageType.SLASHING);
    }

    public static Damage fire(String dice) {
        return Damage.of(dice, DamageType.FIRE);
    }

    /** An area spell: a Dexterity save for half. */
    public static SaveEffect fireball(int difficulty, String dice) {
        return new SaveEffect("Fireball", Ability.DEX, difficulty, fire(dice), true, null, true, Potency.SPELL);
    }

    /** With no weapon: in melee if {@code range} is null. */
    public static Attack natural(String name, int toHit, Potency potency, Range range, Damage... damage) {
        var ability = range == null ? Ability.STR : Ability.DEX;
        int reach = range == null ? 5 : 0;
        return new Attack(name, toHit, ability, reach, range, List.of(damage), null, null, null, potency, "");
    }

    static Attack with(Weapon weapon, Abilities abilities, int proficiency) {
        var usual = weapon.ranged() ? Ability.DEX : Ability.STR;
        var ability = weapon.is(Weapon.Property.FINESSE) ? abilities.best(Ability.STR, Ability.DEX) : usual;
        int modifier = abilities.modifier(ability);
        int reach = weapon.is(Weapon.Property.REACH) ? 10 : 5;
        return new Attack(
                weapon.name(),
                modifier + proficiency,
                ability,
                weapon.ranged() ? 0 : reach,
                weapon.range(),
                List.of(new Damage(
                        weapon.damage().dice().plus(modifier), weapon.damage().type())),
                weapon.versatileDamage() == null
                        ? null
                        : weapon.versatileDamage().plus(modifier),
                null,
                weapon,
                Potency.MUNDANE,
                "");
    }
}
