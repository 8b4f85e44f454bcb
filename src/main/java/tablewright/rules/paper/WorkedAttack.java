package tablewright.rules.paper;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Attack;
import tablewright.rules.dice.Dice;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/**
 * An attack for the stat block, with how its numbers came about.
 *
 * @param ownDamage the dice that are rolled before {@code damageBonus}; null where the damage is just as typed
 */
record WorkedAttack(
        Attack attack, Derived toHit, @Nullable Dice ownDamage, Figure damageBonus, boolean damageOverridden) {

    static final String TO_HIT = "To hit";
    static final String DAMAGE = "Damage";
    private static final String LISTED = "as listed";

    /** The sheet's own reasons, then whatever the rules in force add to them. */
    Entry explainToHit(Strike strike, Sheet sheet) {
        int listed = inStatBlock(strike, sheet).toHit();
        var adjusted = Figure.of(listed, LISTED);
        for (var rule : sheet.rules().all(Adjustment.class)) {
            adjusted = rule.toHit(sheet.creature(), strike.attack(), adjusted);
        }
        var reasons = adjusted.plus(strike.changes().toHit()).reasons();
        return toHit.explain(TO_HIT, listed, new Figure(strike.toHit().value(), reasons), LISTED, Figure::signed);
    }

    /** With its magic items, and before any rule has changed it. */
    private Attack inStatBlock(Strike strike, Sheet sheet) {
        var attacks = sheet.creature().attacks();
        return strike.attackIndex() < attacks.size() ? attacks.get(strike.attackIndex()) : attack;
    }

    Entry explainDamage(Strike strike, Sheet sheet) {
        var explanation = "as typed in";
        if (strike.damage().isEmpty()) {
            explanation = "";
        } else if (ownDamage != null && damageOverridden) {
            explanation = "typed in (worked out: " + ownDamage + damageBonus.addends() + ")";
        } else if (ownDamage != null) {
            var rolled = strike.damage().get(0).dice();
            var changes = strike.changes().damage();
            int listed = inStatBlock(strike, sheet).damage().get(0).dice().bonus();
            explanation = rolled.withBonus(ownDamage.bonus())
                    + damageBonus
                            .plus(listed - attack.damage().get(0).dice().bonus(), Derived.MAGIC_ITEMS)
                            .plus(rolled.bonus() - listed - changes.value(), "off hand")
                            .plus(changes)
                            .addends();
        }
        return new Entry(DAMAGE, strike.damageText(), explanation, damageOverridden);
    }
}
