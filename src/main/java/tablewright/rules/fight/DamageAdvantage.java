package tablewright.rules.fight;

import tablewright.rules.sheet.Strike;

/** A hook under which some of its bearer's attacks roll the weapon's damage dice twice, and keep the better set. */
public interface DamageAdvantage extends Hooks {
    /** The purpose of the rolls that it doubles. Dice that a critical hit adds later have another. */
    String PURPOSE = "damage";

    boolean favors(Strike strike);

    /** For the log. */
    String rule();

    /** Where the weapon's own dice are rolled for this attack. */
    static Table tableFor(Blow blow, Table table) {
        var changed = table;
        for (var hook : blow.attacker().hooksAt(HookPoint.DAMAGE_DICE)) {
            changed = ((DamageDice) hook).forAttack(blow, changed);
        }
        for (var hook : blow.attacker().hooksAt(HookPoint.DAMAGE_ADVANTAGE)) {
            if (hook instanceof DamageAdvantage advantage && advantage.favors(blow.strike())) {
                return new BetterOfTwo(changed, advantage.rule());
            }
        }
        return changed;
    }
}
