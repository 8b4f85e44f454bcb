package tablewright.rules.adventuring;

import java.util.List;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.ByHand;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Footing;

/** The topic of terrain, jumps, travel and falls. */
public interface TerrainRules extends Footing, Ventures, ByHand {
    Topic<TerrainRules> TOPIC = new Topic<>("terrain", "Terrain, jumps, travel and falls", TerrainRules.class);

    static TerrainRules of(Ruleset rules) {
        return rules.all(TerrainRules.class).get(0);
    }

    /** How a form asks for difficult terrain. {@link Particulars#number} reads the kinds from it. */
    Field terrainField();

    /** What so many kinds of difficult terrain add to the DC of a check. */
    int difficultyFor(int kinds);

    /** What a fall of so many dice threatens, in a sentence. */
    String fallOutlook(Combatant faller, int dice);

    /** The end of a fall of at least one die. Callers go through {@link Falling#fall}. */
    void land(Combatant faller, int dice, Fight fight, Table table);

    /** The range in feet within which this creature sees in dim light as in bright, darkvision aside. */
    default int dimSight(StatBlock creature) {
        return 0;
    }

    @Override
    default List<Deed> deedsByHand(Combatant target, Fight fight) {
        return fight.clock().round() > 0 && target.isAlive() ? List.of(Falling.BY_HAND) : List.of();
    }
}
