package tablewright.rules.classes;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** Whoever has hit the hunter finds it harder to hit for the rest of the turn. */
final class MultiattackDefense implements Hooks {
    private static final String NAME = "Multiattack Defense";
    private static final int BONUS = 4;

    /** {@code attacker} is an id. */
    record Wary(String attacker) implements Effect {
        @Override
        public String label() {
            return NAME;
        }

        @Override
        public void attacked(Blow blow) {
            if (blow.attacker().id().equals(attacker)) {
                blow.raiseToBeat(BONUS, NAME);
            }
        }
    }

    @Override
    public void wasHit(Blow blow, Harm harm, Table table) {
        var fight = blow.fight();
        blow.target()
                .effects()
                .add(new Wary(blow.attacker().id()), fight.rules().turns().endOfThisTurn(fight.active()));
    }
}
