package tablewright.rules.feats;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Conditions;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;

/** The Protection fighting style: a shield gets in the way of an attack on a neighbor. */
record Protector() implements Knack, Reacting.Asks {
    @Override
    public boolean watchesOthers() {
        return true;
    }

    @Override
    public void witnesses(Combatant bearer, Blow blow, Table table) {
        var ally = blow.target();
        boolean possible = ally.side() == bearer.side()
                && Reacting.isOpen(bearer)
                && !bearer.hands().shields().isEmpty()
                && Conditions.perceives(bearer, blow.attacker())
                && blow.fight().geometry().isWithin(bearer, ally, Geometry.SQUARE_FEET);
        if (possible
                && Reacting.takes(
                        bearer, "Protect", blow.attacker() + " attacks " + ally + ". Impose disadvantage?", table)) {
            blow.addDisadvantage("Protection");
            table.tell(FeatRules.STYLES, "{} protects {} with a shield.", bearer, ally);
        }
    }
}
