package tablewright.rules.classes;

import tablewright.rules.features.Counters;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.TargetQuestion;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.fight.geometry.Geometry;

/** Once on its turn, a hunter follows a weapon attack with one at the target's neighbor. */
final class HordeBreaker implements Hooks {
    static final String KEY = "horde-breaker";

    private static final String NAME = "Horde Breaker";

    @Override
    public void attackEnded(Blow blow, Table table) {
        var hunter = blow.attacker();
        var fight = blow.fight();
        var strike = blow.strike();
        if (strike.attack().isSpell()
                || !fight.active().equals(hunter)
                || Counters.isUsedThisTurn(hunter, NAME)
                || !hunter.canAct()
                || !hunter.canMake(strike)) {
            return;
        }
        var neighbors = Targets.of(hunter, strike, fight).stream()
                .filter(it -> it.isStanding() && fight.geometry().isWithin(blow.target(), it, Geometry.SQUARE_FEET))
                .toList();
        if (!neighbors.isEmpty()
                && table.agrees(hunter, KEY, "Attack a creature beside the target too?", NAME, "No", true)) {
            Counters.useThisTurn(hunter, NAME);
            Using.announce(hunter, NAME, table);
            var next = neighbors.size() == 1
                    ? neighbors.get(0)
                    : table.choose(hunter, new TargetQuestion(strike, neighbors));
            new Blow(fight, hunter, next, strike).resolve(table);
        }
    }
}
