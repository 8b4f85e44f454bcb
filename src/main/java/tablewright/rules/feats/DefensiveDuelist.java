package tablewright.rules.feats;

import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.D20;
import tablewright.rules.fight.Table;

/** Defensive Duelist: with a finesse weapon, a reaction adds the proficiency bonus to AC against one melee attack. */
record DefensiveDuelist() implements Knack, Reacting.Asks {
    private static final String NAME = "Defensive Duelist";

    /** It is offered only where it would turn the hit. */
    @Override
    public void wouldBeHit(Blow blow, D20 roll, Table table) {
        var duelist = blow.target();
        int bonus = duelist.creature().proficiencyBonus();
        boolean helps = !blow.strike().isRanged()
                && holdsFinesseWeapon(duelist)
                && !blow.fight().rules().attackDie().hits(roll, blow.toBeat().value() + bonus);
        if (helps && Reacting.takes(duelist, NAME, blow.attacker() + " is about to hit. Turn the blow aside?", table)) {
            blow.raiseToBeat(bonus, NAME);
            table.tell(FeatRules.FEATS, "{} turns the blow aside.", duelist);
        }
    }

    /** By the weapon as it is listed, since some rules take the property away. */
    private static boolean holdsFinesseWeapon(Combatant duelist) {
        return duelist.hands().weapons().stream()
                .map(it -> duelist.creature().attacks().get(it.attackIndex()).weapon())
                .anyMatch(weapon -> weapon != null && weapon.is(Weapon.Property.FINESSE));
    }
}
