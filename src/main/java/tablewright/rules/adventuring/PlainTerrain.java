package tablewright.rules.adventuring;

import java.util.List;
import tablewright.rules.adventuring.ventures.Crossing;
import tablewright.rules.adventuring.ventures.Dashing;
import tablewright.rules.adventuring.ventures.Drop;
import tablewright.rules.adventuring.ventures.Field;
import tablewright.rules.adventuring.ventures.Journey;
import tablewright.rules.adventuring.ventures.Particulars;
import tablewright.rules.adventuring.ventures.PlainJump;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;

/** Plain 5e: several kinds of difficult terrain cost no more than one, and a fall is ordinary damage. */
final class PlainTerrain implements TerrainRules {
    @Override
    public int extraFor(int kinds) {
        return Math.min(1, kinds);
    }

    @Override
    public int extraForCrawling() {
        return 1;
    }

    @Override
    public Field terrainField() {
        return Field.tick(Particulars.TERRAIN, "Difficult terrain");
    }

    @Override
    public int difficultyFor(int kinds) {
        return 0;
    }

    @Override
    public String fallOutlook(Combatant faller, int dice) {
        return dice + "d6 bludgeoning damage, against "
                + Durations.counted(faller.health().hitPoints(), "hit point") + ".";
    }

    @Override
    public void land(Combatant faller, int dice, Fight fight, Table table) {
        Falling.hurt(faller, Falling.roll(faller, dice, table), fight, table);
    }

    @Override
    public List<Venture> ventures(Ruleset rules) {
        return List.of(
                new Journey(this, Journey.USUAL_PACES),
                new Dashing(),
                new PlainJump(),
                new Crossing(Crossing.Way.CLIMB, this),
                new Crossing(Crossing.Way.SWIM, this),
                new Crossing(Crossing.Way.WALK, this),
                new Drop(this));
    }
}
