package tablewright.rules.speed;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Heavy", of a ranged weapon: a shot that may knock its target down, however little of the damage gets through. */
record Knockdown() implements PropertyUse, Hooks {
    private static final String RULE = "speed.ranged.knockdown";

    static boolean canFall(Combatant target) {
        return target.isStanding()
                && !target.has(Condition.PRONE)
                && !target.creature().conditionImmunities().contains(Condition.PRONE);
    }

    @Override
    public String key() {
        return "knockdown";
    }

    @Override
    public String label() {
        return "Knockdown shot";
    }

    @Override
    public String hint() {
        return "Strength save against the damage rolled, or prone";
    }

    @Override
    public boolean suits(Strike strike) {
        return strike.isRanged() && strike.is(Weapon.Property.HEAVY);
    }

    @Override
    public Hooks prepare(Blow blow, Table table) {
        return this;
    }

    /** A prone target is harder to shoot. */
    @Override
    public double worth(Prospect prospect) {
        return 0;
    }

    @Override
    public void attacking(Blow blow, Table table) {
        table.tell(RULE, "{} shoots to knock down.", blow.attacker());
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        if (!canFall(target) || harm.isNegated() || harm.beforeReductions() == 0) {
            return;
        }
        var save =
                SavingThrow.plain(target, blow.attacker(), "the knockdown shot", Ability.STR, harm.beforeReductions());
        int larger =
                target.creature().size().compareTo(blow.attacker().creature().size());
        if (larger > 0) {
            save.addAdvantage("larger than the shooter");
        } else if (larger < 0) {
            save.addDisadvantage("smaller than the shooter");
        }
        if (!save.succeeds(blow.fight(), table)) {
            Dodge.fallProne(target, RULE, table);
        }
    }
}
