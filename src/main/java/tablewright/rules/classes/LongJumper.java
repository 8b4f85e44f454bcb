package tablewright.rules.classes;

import tablewright.rules.adventuring.Springy;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;

/** An ability's modifier adds feet to a running jump. */
record LongJumper(Ability ability) implements Springy {
    @Override
    public int runningJumpBonus(Combatant bearer) {
        return Math.max(0, bearer.creature().modifier(ability));
    }
}
