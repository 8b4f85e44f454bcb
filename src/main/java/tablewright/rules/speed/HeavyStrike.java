package tablewright.rules.speed;

import java.util.List;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Aimed;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Endowment;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.SavingThrow;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.sheet.Strike;

/** "Heavy": a slow and wild blow for the weapon's highest damage, which may knock the target down. */
record HeavyStrike() implements Hooks {
    static final String NAME = "heavy strike";
    private static final String RULE = "speed.weapon.heavy-strike";

    /** Every heavy melee weapon has this optimal Strength. */
    private static final int OPTIMAL_STRENGTH = 15;

    /** The weapon-properties option. A creature always meets the requirements of its own weapons. */
    static final Endowment FOR_WIELDERS = sheet -> {
        var creature = sheet.creature();
        boolean strong = !creature.character() || creature.abilities().strength() >= OPTIMAL_STRENGTH;
        return strong && sheet.strikes().stream().anyMatch(HeavyStrike::suits) ? List.of(new Wielder()) : List.of();
    };

    private static boolean suits(Strike strike) {
        return !strike.isRanged()
                && strike.is(Weapon.Property.HEAVY)
                && !strike.damage().isEmpty();
    }

    private record Wielder() implements Hooks {
        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            return SpecialAttack.variant(
                            "heavy-strike",
                            "Heavy strike",
                            "disadvantage; highest damage, and may knock prone",
                            actor,
                            fight,
                            HeavyStrike::suits,
                            (blow, table) -> blow.attach(new HeavyStrike()))
                    .stream()
                    .toList();
        }

        /** A called shot or an Aimed Strike can be a heavy strike as well. */
        @Override
        public void attacking(Blow blow, Table table) {
            if (suits(blow.strike())
                    && blow.attached(Aimed.class).isPresent()
                    && table.agrees(
                            blow.attacker(),
                            "heavy-strike",
                            "Make it a heavy strike too?",
                            "Heavy strike",
                            "No",
                            false)) {
                var heavy = new HeavyStrike();
                blow.attach(heavy);
                heavy.attacking(blow, table);
            }
        }
    }

    @Override
    public void attacking(Blow blow, Table table) {
        blow.addDisadvantage(NAME);
        blow.maximize();
        table.tell(RULE, "{} winds up a heavy strike.", blow.attacker());
    }

    @Override
    public void landed(Blow blow, Harm harm, Table table) {
        var target = blow.target();
        boolean canFall = target.isStanding()
                && !target.has(Condition.PRONE)
                && !target.creature().conditionImmunities().contains(Condition.PRONE);
        if (canFall
                && harm.total() > 0
                && !SavingThrow.plain(target, blow.attacker(), "the " + NAME, Ability.STR, harm.total())
                        .succeeds(blow.fight(), table)) {
            Dodge.fallProne(target, RULE + "-prone", table);
        }
    }
}
