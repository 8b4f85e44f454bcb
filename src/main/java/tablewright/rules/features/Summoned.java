package tablewright.rules.features;

import tablewright.rules.fight.Arrivals;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The bearer is in the fight for as long as a spell of {@code source} keeps it there. */
public record Summoned(String source, Cast cast) implements Cast.Part {
    @Override
    public String label() {
        return "Summoned";
    }

    @Override
    public void lapsed(Combatant bearer, Fight fight, Table table) {
        if (bearer.isAlive()) {
            table.tell(Spells.SUMMON, "{} vanishes.", bearer);
            Arrivals.dismiss(bearer, fight);
        }
    }
}
