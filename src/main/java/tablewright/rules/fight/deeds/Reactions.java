package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The reactions whose owner says when the moment has come. */
public final class Reactions {
    private static final Deed PASS =
            new SimpleDeed("pass", "Never mind", "", Cost.NOTHING, (actor, fight, table) -> {});

    private Reactions() {}

    public static List<Deed> open(Combatant combatant, Fight fight) {
        if (fight.isOver() || !combatant.canAct() || !combatant.budget().has(Cost.REACTION)) {
            return List.of();
        }
        var deeds = new ArrayList<>(Readying.attacks(combatant, fight));
        deeds.addAll(Extras.open(combatant, fight, Cost.REACTION));
        deeds.addAll(OpportunityAttacks.withNoMap(combatant, fight));
        return deeds;
    }

    public static void take(Combatant combatant, Fight fight, Table table) {
        var options = new ArrayList<>(open(combatant, fight));
        options.add(PASS);
        table.pick(combatant, "reaction", "Which reaction?", options).perform(combatant, fight, table);
    }
}
