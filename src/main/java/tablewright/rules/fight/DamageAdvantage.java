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
        DamageAdvantage favoring = null;
        for (var hook : blow.attacker().hooks()) {
            if (hook instanceof DamageDice dice) {
                changed = dice.forAttack(blow, changed);
            } else if (hook instanceof DamageAdvantage advantage && advantage.favors(blow.strike())) {
                favoring = advantage;
            }
        }
        return favoring == null ? changed : new BetterOfTwo(changed, favoring.rule());
    }
}
