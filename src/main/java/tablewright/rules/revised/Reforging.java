package tablewright.rules.revised;

import java.util.EnumSet;
import java.util.Set;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;

/** "Weapon Properties" and "Bows and Crossbows": a plain 5e weapon as the document has it. */
final class Reforging {
    static final String HAND_CROSSBOW = "crossbow-hand";
    static final String LIGHT_CROSSBOW = "crossbow-light";
    static final String HEAVY_CROSSBOW = "crossbow-heavy";

    private Reforging() {}

    /** Dice that the DM has edited stay as they are. */
    static Dice dice(Weapon weapon) {
        var listed = weapon.damage().dice();
        if (weapon.key().equals(HAND_CROSSBOW) && listed.equals(Dice.of(1, 6))) {
            return Dice.of(1, 4);
        }
        return weapon.key().equals(HEAVY_CROSSBOW) && listed.equals(Dice.of(1, 10)) ? Dice.of(1, 12) : listed;
    }

    /** An attack's dice, as many times {@code others} as they were the weapon's: a giant's weapon has more of them. */
    static Dice inProportion(Dice dice, Weapon weapon, Dice others) {
        var own = weapon.damage().dice().terms();
        if (own.size() != 1
                || dice.terms().size() != 1
                || dice.terms().get(0).sides() != own.get(0).sides()) {
            return dice;
        }
        int times = Math.max(1, dice.terms().get(0).count() / own.get(0).count());
        var term = others.terms().get(0);
        return Dice.of(times * term.count(), term.sides()).withBonus(dice.bonus());
    }

    /** The document has neither finesse nor two-handed. */
    static Set<Weapon.Property> properties(Weapon weapon) {
        var properties = EnumSet.noneOf(Weapon.Property.class);
        properties.addAll(weapon.properties());
        if (properties.remove(Weapon.Property.FINESSE)) {
            properties.add(Weapon.Property.LIGHT);
        }
        if (properties.remove(Weapon.Property.TWO_HANDED) && !weapon.ranged()) {
            properties.add(Weapon.Property.HEAVY);
        }
        return properties;
    }

    /**
     * The weapon that the rest of the engine sees. Whatever asks for finesse takes a light weapon, and whatever counts
     * hands goes by two-handed. Plain 5e's special rules, and its one shot an action for an expert, no longer apply.
     */
    static Weapon inPlay(Weapon weapon, StatBlock wielder) {
        var properties = properties(weapon);
        if (properties.contains(Weapon.Property.LIGHT)) {
            properties.add(Weapon.Property.FINESSE);
        }
        if (properties.contains(Weapon.Property.HEAVY)
                || (weapon.is(Weapon.Property.AMMUNITION) && !weapon.key().equals(HAND_CROSSBOW))) {
            properties.add(Weapon.Property.TWO_HANDED);
        }
        properties.remove(Weapon.Property.SPECIAL);
        if (Unloaded.loadsQuickly(wielder, weapon.key())) {
            properties.remove(Weapon.Property.LOADING);
        }
        return new Weapon(
                weapon.key(),
                weapon.name(),
                weapon.martial(),
                weapon.ranged(),
                weapon.damage().withDice(dice(weapon)),
                weapon.versatileDamage(),
                weapon.range(),
                properties,
                weapon.speeds(),
                weapon.demands(),
                weapon.make());
    }
}
