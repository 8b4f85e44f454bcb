package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.DamageAdvantage;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.maneuvers.ShieldMaster;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;
import tablewright.rules.sheet.TwoWeaponRule;

/** "Two-Weapon Fighting", "Unarmed Strikes" and the advantage that "Martial Weapons" have on damage. */
abstract class RevisedWeapons implements TwoWeaponRule, Endowment, Adjustment {
    private static final String BASH = "Shield bash";
    private static final String BUCKLER_BASH = "Buckler bash";
    private static final Dice IMPROVISED = Dice.of(1, 4);

    private record Martial() implements DamageAdvantage {
        @Override
        public boolean favors(Strike strike) {
            var weapon = strike.attack().weapon();
            return weapon != null && weapon.martial();
        }

        @Override
        public String rule() {
            return "revised.weapon.martial-advantage";
        }
    }

    private record Unwieldy() implements Hooks {
        @Override
        public void attacking(Blow blow) {
            if (isBash(blow.strike(), BASH)) {
                blow.addDisadvantage("shield as a weapon");
            }
        }
    }

    @Override
    public boolean pairs(Strike first, Strike second) {
        return first.mode() == Strike.Mode.MELEE
                && fitsOneHand(first)
                && fitsOneHand(second)
                && (isLight(first) || isLight(second));
    }

    private static boolean fitsOneHand(Strike strike) {
        return strike.hands() == 1
                || strike.attack().isUnarmed()
                || isBash(strike, BASH)
                || isBash(strike, BUCKLER_BASH);
    }

    private static boolean isLight(Strike strike) {
        return strike.is(Weapon.Property.LIGHT) || isBash(strike, BUCKLER_BASH);
    }

    private static boolean isBash(Strike strike, String name) {
        return strike.mode() == Strike.Mode.OFF_HAND && strike.attack().name().equals(name);
    }

    /** An improvised weapon adds no proficiency, and a magic shield makes the blow magical but no better. */
    @Override
    public Optional<Attack> bash(StatBlock character, Shield shield) {
        int strength = character.modifier(Ability.STR);
        return Optional.of(new Attack(
                shield.finesse() ? BUCKLER_BASH : BASH,
                strength,
                Ability.STR,
                Geometry.SQUARE_FEET,
                null,
                List.of(new Damage(IMPROVISED.plus(strength), DamageType.BLUDGEONING)),
                null,
                null,
                null,
                character.protection().shieldMagic() > 0 ? Potency.MAGIC_WEAPON : Potency.MUNDANE,
                ""));
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var hooks = new ArrayList<Hooks>();
        var martial = new Martial();
        if (sheet.strikes().stream().anyMatch(martial::favors)) {
            hooks.add(martial);
        }
        if (sheet.strikes().stream().anyMatch(it -> isUnwieldy(sheet, it))) {
            hooks.add(new Unwieldy());
        }
        return hooks;
    }

    private static boolean isUnwieldy(Sheet sheet, Strike strike) {
        return isBash(strike, BASH) && !sheet.creature().talents().has(ShieldMaster.KEY);
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        if (isUnwieldy(sheet, strike)) {
            return List.of(new Stat("Attack with", "disadvantage", "a shield as a weapon, without Shield Master"));
        }
        return new Martial().favors(strike) && !strike.damage().isEmpty()
                ? List.of(new Stat("Damage dice", "best of 2", "a martial weapon has advantage on its damage"))
                : List.of();
    }
}
