package tablewright.rules.revised;

import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.sheet.Strike;
import tablewright.rules.standard.HeavyWeapons;

/** "Weapon Properties": what it takes to get a weapon into the hands, and to keep it there. */
final class Handling {
    static final String ONE_HANDED = "Small, with a versatile weapon in one hand";

    /** A character who has used its object interaction draws nothing but light weapons. */
    record Drawer() implements Hooks.Choosy {
        @Override
        public boolean barsTarget(Combatant bearer, Strike strike, Combatant target, Fight fight) {
            return cannotDraw(bearer, strike);
        }
    }

    record SmallHands() implements Hooks {
        @Override
        public void attacking(Blow blow) {
            if (needsBothHands(blow.attacker().creature(), blow.strike())) {
                blow.addDisadvantage(ONE_HANDED);
            }
        }
    }

    private Handling() {}

    static boolean cannotDraw(Combatant actor, Strike strike) {
        return !actor.budget().has(Cost.INTERACTION) && Drawing.takesInteraction(actor, strike);
    }

    static boolean needsBothHands(StatBlock wielder, Strike strike) {
        return HeavyWeapons.isSmall(wielder) && strike.is(Weapon.Property.VERSATILE) && strike.hands() == 1;
    }
}
