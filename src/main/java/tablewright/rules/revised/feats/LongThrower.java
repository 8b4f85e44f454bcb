package tablewright.rules.revised.feats;

import java.util.List;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Range;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Marksman;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** "Long Thrower". Its range is a strike of its own, which has neither of the other benefits. */
record LongThrower() implements Knack {
    private static final String FAR = " (long throw)";

    private static boolean isThrown(Strike strike) {
        return strike.isRanged() && strike.is(Weapon.Property.THROWN);
    }

    @Override
    public List<Strike> rework(StatBlock creature, Strike strike) {
        var attack = strike.attack();
        var range = attack.range();
        if (range == null || !isThrown(strike)) {
            return List.of(strike);
        }
        var far = new Attack(
                attack.name(),
                attack.toHit(),
                attack.ability(),
                attack.reach(),
                new Range(3 * range.normal(), Math.max(3 * range.normal(), 2 * range.maximum())),
                attack.damage(),
                attack.twoHandedDice(),
                attack.rangedDice(),
                attack.weapon(),
                attack.potency(),
                attack.note(),
                attack.tags());
        return List.of(strike, strike.with(far).named(attack.name() + FAR));
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return strike.name().endsWith(FAR)
                ? List.of(new Stat("Range", String.valueOf(strike.attack().range()), "Long Thrower"))
                : List.of();
    }

    @Override
    public List<Hooks> hooks(Sheet sheet) {
        return List.of(new Marksman(
                "Long Thrower",
                Tweaks.RULE,
                it -> isThrown(it) && !it.name().endsWith(FAR),
                Marksman.Benefits.ONE_BUT_RANGE));
    }
}
