package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Strike;

/** "Attack and Damage Rolls": turns a plain 5e strike into the document's, and gives the reason for each change. */
final class RevisedStrikes {
    private static final int WHIP_REACH = 15;

    private RevisedStrikes() {}

    static List<Strike> of(StatBlock wielder, Strike plain, Weapon listed, boolean keepsFigures) {
        var weapon = Reforging.inPlay(listed, wielder);
        var attack = plain.attack().withWeapon(weapon);
        var strike =
                plain.with(plain.uses(Snares.WHIP) ? attack.withReach(Math.max(WHIP_REACH, attack.reach())) : attack);
        if (keepsFigures) {
            return List.of(strike);
        }
        if (!weapon.damage().equals(listed.damage())) {
            strike = strike.dealing(it -> it.withDice(
                    Reforging.inProportion(it.dice(), listed, weapon.damage().dice())));
        }
        return grips(strike).stream()
                .map(it -> withAbilities(wielder, it, listed))
                .map(it -> it.plusToHit(weapon.is(Weapon.Property.LIGHT) ? 1 : 0, "light"))
                .toList();
    }

    /** Two hands on a versatile weapon give either its larger die or a surer blow. */
    private static List<Strike> grips(Strike strike) {
        if (strike.mode() != Strike.Mode.TWO_HANDED) {
            return List.of(strike);
        }
        var attack = strike.attack();
        return List.of(
                strike,
                strike.named(attack.name() + " (two hands, +1 to hit)")
                        .dealing(it -> attack.damage().get(0))
                        .plusToHit(1, "versatile"));
    }

    /** An attack that rests on a mental ability has a feature behind it, which stands. */
    private static Strike withAbilities(StatBlock wielder, Strike strike, Weapon listed) {
        var before = strike.attack().ability();
        if (before != Ability.STR && before != Ability.DEX) {
            return strike;
        }
        var toHit = abilityToHit(wielder, strike);
        int shift = wielder.modifier(toHit) - wielder.modifier(before);
        var damage = damageModifier(wielder.modifier(Ability.STR), listed);
        return strike.with(strike.attack().using(toHit, shift))
                .plusToHit(shift, "for " + toHit.name() + " in place of " + before.name())
                .plusDamage(
                        counted(damage.amount(), strike) - counted(wielder.modifier(before), strike),
                        "for " + damage.label() + " in place of " + before.name());
    }

    private static Ability abilityToHit(StatBlock wielder, Strike strike) {
        if (strike.is(Weapon.Property.AMMUNITION)) {
            return Ability.DEX;
        }
        return strike.is(Weapon.Property.LIGHT) ? wielder.abilities().best(Ability.STR, Ability.DEX) : Ability.STR;
    }

    private static Figure.Reason damageModifier(int strength, Weapon weapon) {
        if (!weapon.is(Weapon.Property.AMMUNITION)) {
            return new Figure.Reason(strength, "STR");
        }
        if (weapon.is(Weapon.Property.LOADING)) {
            return new Figure.Reason(0, "no modifier");
        }
        int pull = weapon.make().pull();
        return pull > 0
                ? new Figure.Reason(Math.min(pull, strength), "STR up to a pull of " + pull)
                : new Figure.Reason(Math.floorDiv(strength, 2), "half STR");
    }

    /** An off-hand attack counts only a negative modifier. */
    private static int counted(int modifier, Strike strike) {
        return strike.mode() == Strike.Mode.OFF_HAND ? Math.min(0, modifier) : modifier;
    }
}
