package tablewright.rules.fight.deeds;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

public record SimpleDeed(String key, String label, String hint, Cost cost, Body body) implements Deed {

    @Override
    public String group() {
        return switch (cost) {
            case ACTION -> "Other actions";
            case BONUS_ACTION -> "Bonus action";
            case INTERACTION -> "Free with the turn";
            case MOVEMENT -> "Movement";
            case REACTION, NOTHING -> "";
        };
    }

    @Override
    public void perform(Combatant actor, Fight fight, Table table) {
        actor.budget().spend(cost);
        body.run(actor, fight, table);
    }
}
