package tablewright.rules.speed;

import java.util.List;
import java.util.function.ToIntFunction;
import tablewright.rules.content.Attack;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Hooks;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Stat;
import tablewright.rules.sheet.Strike;

/** "Strength Requirements": Strength takes the place of weapon proficiency. A creature meets those of its own weapons. */
final class WeaponStrength implements Adjustment, Endowment, GearRules {
    private static final String BELOW_MINIMUM = "below minimum STR";

    static boolean lacks(StatBlock wielder, Attack attack, ToIntFunction<Weapon.Demands> demand) {
        var weapon = attack.weapon();
        return weapon != null
                && wielder.character()
                && wielder.abilities().strength() < demand.applyAsInt(weapon.demands());
    }

    /** By its own Strength, or because the weapon is supported. */
    static boolean isOptimal(Combatant wielder, Strike strike) {
        return !lacks(wielder.creature(), strike.attack(), Weapon.Demands::optimal) || Supported.is(wielder, strike);
    }

    static Column column(Weapon weapon) {
        var demands = weapon.demands();
        boolean none = demands.minimum() == 0 && demands.optimal() == 0;
        return new Column("STR", none ? "" : demands.minimum() + "/" + demands.optimal(), true);
    }

    @Override
    public Figure toHit(StatBlock creature, Attack attack, Figure soFar) {
        return lacks(creature, attack, Weapon.Demands::optimal)
                ? soFar.plus(-creature.proficiencyBonus(), "below optimal STR")
                : soFar;
    }

    @Override
    public List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return lacks(sheet.creature(), strike.attack(), Weapon.Demands::minimum)
                ? List.of(new Stat("Attack with", "disadvantage", BELOW_MINIMUM))
                : List.of();
    }

    @Override
    public List<Hooks> hooksOf(Sheet sheet) {
        var creature = sheet.creature();
        return creature.attacks().stream()
                        .anyMatch(attack -> lacks(creature, attack, it -> Math.max(it.minimum(), it.optimal())))
                ? List.of(new Weakling())
                : List.of();
    }

    private record Weakling() implements Hooks {
        @Override
        public void attacking(Blow blow) {
            var wielder = blow.attacker().creature();
            var attack = blow.strike().attack();
            if (Supported.is(blow.attacker(), blow.strike())) {
                blow.addBonus(
                        lacks(wielder, attack, Weapon.Demands::optimal) ? wielder.proficiencyBonus() : 0, "supported");
            } else if (lacks(wielder, attack, Weapon.Demands::minimum)) {
                blow.addDisadvantage(BELOW_MINIMUM);
            }
        }
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        return List.of(column(weapon));
    }
}
