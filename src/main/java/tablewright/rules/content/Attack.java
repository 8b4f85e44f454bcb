package tablewright.rules.content;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.dice.Dice;

/**
 * One attack as a stat block lists it. A javelin has both a reach and a range.
 *
 * @param ability the one behind its bonus to hit
 * @param reach in feet, or 0 if it is not a melee attack
 * @param damage the weapon's own dice first, then any that come with them; empty if it deals none
 * @param twoHandedDice replaces the first dice when a versatile weapon is held in two hands
 * @param rangedDice replaces the first dice at range, where the two differ
 * @param weapon null for a spell or a natural weapon
 * @param note what else a hit does, for the DM to apply; empty if nothing
 */
public record Attack(
        String name,
        int toHit,
        Ability ability,
        int reach,
        @Nullable Range range,
        List<Damage> damage,
        @Nullable Dice twoHandedDice,
        @Nullable Dice rangedDice,
        @Nullable Weapon weapon,
        Potency potency,
        String note,
        Set<Tag> tags) {
    public enum Tag implements Keyed {
        /** Lobbed in an arc. */
        VOLLEY,
        /** A projectile that goes on through whatever is in its way. */
        PIERCES
    }

    /** The name of the attack that is made with bare hands, which count as light weapons and can parry. */
    public static final String UNARMED = "Unarmed Strike";

    public Attack {
        damage = List.copyOf(damage);
        tags = Set.copyOf(tags);
    }

    public Attack(
            String name,
            int toHit,
            Ability ability,
            int reach,
            @Nullable Range range,
            List<Damage> damage,
            @Nullable Dice twoHandedDice,
            @Nullable Dice rangedDice,
            @Nullable Weapon weapon,
            Potency potency,
            String note) {
        this(name, toHit, ability, reach, range, damage, twoHandedDice, rangedDice, weapon, potency, note, Set.of());
    }

    public Attack withWeapon(Weapon other) {
        return new Attack(
                name, toHit, ability, reach, range, damage, twoHandedDice, rangedDice, other, potency, note, tags);
    }

    public Attack withPotency(Potency other) {
        return new Attack(
                name, toHit, ability, reach, range, damage, twoHandedDice, rangedDice, weapon, other, note, tags);
    }

    public Attack withReach(int feet) {
        return new Attack(
                name, toHit, ability, feet, range, damage, twoHandedDice, rangedDice, weapon, potency, note, tags);
    }

    /** With another ability behind it, which moves its bonus to hit by {@code shift}. */
    public Attack using(Ability other, int shift) {
        return new Attack(
                name,
                toHit + shift,
                other,
                reach,
                range,
                damage,
                twoHandedDice,
                rangedDice,
                weapon,
                potency,
                note,
                tags);
    }

    public boolean isSpell() {
        return potency == Potency.SPELL;
    }

    public boolean isUnarmed() {
        return name.equalsIgnoreCase(UNARMED);
    }
}
