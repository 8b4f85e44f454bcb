package tablewright.rules.classes;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Table;

/** A hunter's reaction turns a melee attack that missed it on another of its enemies. */
final class StandAgainstTheTide implements Hooks {
    private static final String NAME = "Stand Against the Tide";

    @Override
    public void wasAttacked(Blow blow, Table table) {
        var hunter = blow.target();
        var enemy = blow.attacker();
        var fight = blow.fight();
        if (blow.hasLanded() || blow.strike().isRanged() || !Using.canReact(hunter) || !enemy.canAct()) {
            return;
        }
        var others = fight.targets(hunter.side().opposite()).stream()
                .filter(it -> !it.equals(enemy) && it.isStanding())
                .toList();
        var inReach = fight.geometry().inReach(enemy, blow.strike(), others);
        if (!inReach.isEmpty()
                && table.agrees(hunter, "turn-the-attack", enemy + " misses. Turn it on another?", NAME, "No", true)) {
            Using.react(hunter, NAME, table);
            new Blow(fight, enemy, table.pick(hunter, "turned-on", "On whom?", inReach), blow.strike()).resolve(table);
        }
    }
}
