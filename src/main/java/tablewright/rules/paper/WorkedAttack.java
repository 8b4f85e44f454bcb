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

    private static final String LISTED = "as listed";

    /** The sheet's own reasons, then whatever the rules in force add to them. */
    Entry explainToHit(Strike strike, Sheet sheet) {
        var adjusted = Figure.of(toHit.value(), LISTED);
        for (var rule : sheet.rules().all(Adjustment.class)) {
            adjusted = rule.toHit(sheet.creature(), strike.attack(), adjusted);
        }
        return toHit.explain("To hit", new Figure(strike.toHit().value(), adjusted.reasons()), LISTED, Figure::signed);
    }

    Entry explainDamage(Strike strike) {
        var explanation = "as typed in";
        if (strike.damage().isEmpty()) {
            explanation = "";
        } else if (ownDamage != null && damageOverridden) {
            explanation = "typed in (worked out: " + ownDamage + damageBonus.addends() + ")";
        } else if (ownDamage != null) {
            var rolled = strike.damage().get(0).dice();
            int withheld = rolled.bonus() - attack.damage().get(0).dice().bonus();
            explanation = rolled.withBonus(ownDamage.bonus())
                    + damageBonus.plus(withheld, "off hand").addends();
        }
        return new Entry("Damage", strike.damageText(), explanation, damageOverridden);
    }
}
