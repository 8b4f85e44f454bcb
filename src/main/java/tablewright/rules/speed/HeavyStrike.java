package tablewright.rules.speed;

import tablewright.rules.content.Ability;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Strike;

/** "Heavy": a slow and wild blow for the weapon's highest damage, which may knock the target down. */
record HeavyStrike() implements PropertyUse, Slowed {
    private static final String RULE = "speed.weapon.heavy-strike";

    @Override
    public String key() {
        return "heavy-strike";
    }

    @Override
    public String label() {
        return "Heavy strike";
    }

    @Override
    public String hint() {
        return "disadvantage; highest damage, and may knock prone";
    }

    @Override
    public String reason() {
        return "heavy strike";
    }

    @Override
    public boolean suits(Strike strike) {
        return !strike.isRanged() && strike.is(Weapon.Property.HEAVY);
    }

    @Override
    public Hooks prepare(Blow blow, Table table) {
        return this;
    }

    @Override
    public double worth(Prospect prospect) {
        return prospect.maximized(0);
    }

    @Override
    public void attacking(Blow blow, Table table) {
        blow.addDisadvantage(reason());
        blow.maximize();
        table.tell(RULE, "{} winds up a heavy strike.", blow.attacker());
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        if (Knockdown.canFall(target)
                && harm.total() > 0
                && !SavingThrow.plain(target, blow.attacker(), "the heavy strike", Ability.STR, harm.total())
                        .succeeds(blow.fight(), table)) {
            Dodge.fallProne(target, RULE + "-prone", table);
        }
    }
}
