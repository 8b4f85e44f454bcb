package tablewright.rules.speed;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;

/** A change of stance that costs nothing. It is offered with the turn's other small things, and not among the attacks. */
record FreeDeed(String key, String label, String hint, Deed.Body body) implements Deed {
    @Override
    public Cost cost() {
        return Cost.NOTHING;
    }

    @Override
    public String group() {
        return "Free with the turn";
    }

    @Override
    public void perform(Combatant actor, Fight fight, Table table) {
        body.run(actor, fight, table);
    }
}
