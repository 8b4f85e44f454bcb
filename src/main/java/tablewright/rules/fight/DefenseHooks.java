package tablewright.rules.fight;

import tablewright.rules.sheet.DefenseRoll;

/** For an effect that changes dodges and blocks, whichever defense rules roll them. */
public interface DefenseHooks {
    default Edge dodging(Combatant defender, Edge edge) {
        return edge;
    }

    default Edge blocking(Combatant defender, Edge edge) {
        return edge;
    }

    static Edge onDodge(Combatant defender, Edge before) {
        var edge = before;
        for (var hook : defender.hooksAt(HookPoint.DEFENSE)) {
            edge = hook instanceof DefenseHooks it ? it.dodging(defender, edge) : edge;
        }
        return edge;
    }

    static Edge onBlock(Combatant defender, Edge before) {
        var edge = before;
        for (var hook : defender.hooksAt(HookPoint.DEFENSE)) {
            edge = hook instanceof DefenseHooks it ? it.blocking(defender, edge) : edge;
        }
        return edge;
    }

    /** What the defender's gear alone does to the roll. */
    static Edge fromGear(DefenseRoll roll) {
        return roll.isHindered() ? Edge.NONE.withDisadvantage(roll.hindrance()) : Edge.NONE;
    }
}
