package tablewright.rules.paper;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.Vitals;
import tablewright.rules.sheet.Sheet;

/** What becomes of a character's hit points when its maximum moves. */
public final class Recovery {
    private Recovery() {}

    /** The unhurt stay unhurt, and nobody ends above the new maximum. */
    public static Vitals carryOver(Vitals vitals, int formerMaximum, Sheet sheet) {
        if (formerMaximum == sheet.maxHitPoints()) {
            return vitals;
        }
        int maximum = new Combatant("", "", Side.PARTY, sheet).with(vitals).maxHitPoints();
        return vitals.withHitPoints(
                vitals.hitPoints() == formerMaximum ? maximum : Math.min(vitals.hitPoints(), maximum));
    }
}
