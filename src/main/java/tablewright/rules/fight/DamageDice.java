package tablewright.rules.fight;

import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;

/** Hooks that change how the bearer's damage dice fall, such as by rolling the low ones again. */
public interface DamageDice extends Hooks {
    /** Where the weapon's or spell's own dice are rolled for this attack. */
    default Table forAttack(Blow blow, Table table) {
        return table;
    }

    /** Where this part of an effect with no attack roll is rolled. */
    default Table forEffect(Damage part, Potency potency, Table table) {
        return table;
    }

    static Table ofEffect(Combatant dealer, Damage part, Potency potency, Table table) {
        var changed = table;
        for (var hook : dealer.hooksAt(HookPoint.DAMAGE_DICE)) {
            changed = hook instanceof DamageDice dice ? dice.forEffect(part, potency, changed) : changed;
        }
        return changed;
    }
}
