package tablewright.rules.sheet;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Lists;
import tablewright.rules.content.Weapon;

/**
 * One way to make one of a creature's attacks: a spear gives three.
 *
 * @param index its place among the sheet's strikes
 * @param attackIndex the place of its attack in the stat block, which also tells two like weapons apart
 * @param changes what a {@link StrikeRule} has added, which {@code toHit} and {@code damage} already count
 */
public record Strike(
        int index,
        int attackIndex,
        Attack attack,
        Mode mode,
        String name,
        Figure toHit,
        List<Damage> damage,
        Changes changes) {

    public record Changes(Figure toHit, Figure damage) {
        static final Changes NONE = new Changes(Figure.ZERO, Figure.ZERO);
    }

    public enum Mode {
        MELEE,
        TWO_HANDED,
        RANGED,
        OFF_HAND
    }

    public boolean isRanged() {
        return mode == Mode.RANGED;
    }

    public boolean is(Weapon.Property property) {
        return attack.weapon() != null && attack.weapon().is(property);
    }

    /** The hands that hold the weapon once the attack is over: none for claws, spells and what was thrown. */
    public int hands() {
        if (attack.weapon() == null || (isRanged() && !is(Weapon.Property.AMMUNITION))) {
            return 0;
        }
        return mode == Mode.TWO_HANDED || is(Weapon.Property.TWO_HANDED) ? 2 : 1;
    }

    public boolean isLightMelee() {
        return mode == Mode.MELEE && is(Weapon.Property.LIGHT);
    }

    public boolean reaches(int feet) {
        return feet <= (isRanged() && attack.range() != null ? attack.range().maximum() : attack.reach());
    }

    /** How many times over the normal range this distance is: 0 within it. */
    public int incrementsPassed(int feet) {
        return isRanged() && attack.range() != null
                ? (feet - 1) / Math.max(5, attack.range().normal())
                : 0;
    }

    public double meanDamage() {
        double mean = 0;
        for (int i = 0; i < damage.size(); i++) {
            mean += damage.get(i).dice().mean();
        }
        return mean;
    }

    /** {@code 1d8+3 slashing plus 1d6 fire} */
    public String damageText() {
        return damage.isEmpty()
                ? "no damage"
                : damage.stream().map(Damage::toString).collect(Collectors.joining(" plus "));
    }

    /** Whether it is made with one of these weapons, by their keys. */
    public boolean uses(String... weaponKeys) {
        return attack.weapon() != null
                && List.of(weaponKeys).contains(attack.weapon().key());
    }

    public Strike with(Attack other) {
        return new Strike(index, attackIndex, other, mode, name, toHit, damage, changes);
    }

    public Strike named(String other) {
        return new Strike(index, attackIndex, attack, mode, other, toHit, damage, changes);
    }

    /** Changes the weapon's own damage, if it deals any. */
    public Strike dealing(UnaryOperator<Damage> change) {
        return new Strike(index, attackIndex, attack, mode, name, toHit, withFirst(damage, change), changes);
    }

    /** These parts of a hit's damage with the first, which is the weapon's own, changed. */
    public static List<Damage> withFirst(List<Damage> parts, UnaryOperator<Damage> change) {
        return parts.isEmpty()
                ? parts
                : Lists.concat(List.of(change.apply(parts.get(0))), parts.subList(1, parts.size()));
    }

    public Strike plusToHit(int amount, String reason) {
        var more = new Changes(changes.toHit.plus(amount, reason), changes.damage);
        return new Strike(index, attackIndex, attack, mode, name, toHit.plus(amount, reason), damage, more);
    }

    public Strike plusDamage(int amount, String reason) {
        var more = new Changes(changes.toHit, changes.damage.plus(damage.isEmpty() ? 0 : amount, reason));
        return new Strike(index, attackIndex, attack, mode, name, toHit, damage, more)
                .dealing(it -> it.withDice(it.dice().plus(amount)));
    }

    Strike at(int place) {
        return new Strike(place, attackIndex, attack, mode, name, toHit, damage, changes);
    }
}
