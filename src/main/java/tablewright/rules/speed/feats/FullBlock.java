package tablewright.rules.speed.feats;

import java.util.List;
import java.util.Set;
import tablewright.rules.feats.Knack;
import tablewright.rules.feats.Reacting;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.maneuvers.ShieldMaster;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.speed.Drill;

/** "Shield Master": the shove, advantage on blocking area spells, and a raised shield's highest roll. */
record FullBlock() implements Knack, Drill, Reacting.Asks {
    private static final String COUNTER = "Full Block";

    @Override
    public List<Hooks> hooks(Sheet sheet) {
        return List.of(new ShieldMaster(true), this);
    }

    @Override
    public Set<Perk> perks() {
        return Set.of(Perk.BLOCKS_AREA_SPELLS);
    }

    @Override
    public boolean blocksFully(Combatant bearer, Table table) {
        boolean blocks = Counters.left(bearer, COUNTER) > 0
                && Reacting.takes(bearer, COUNTER, "Take the raised shield's highest roll?", table);
        if (blocks) {
            Counters.spend(bearer, COUNTER, 1);
            table.tell("speed.feat.shield-master", "{} makes a full block.", bearer);
        }
        return blocks;
    }
}
