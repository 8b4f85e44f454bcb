package tablewright.rules.downtime;

import tablewright.rules.content.Ability;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Figure;

/** The ability check that ends a stint. Downtime has margins of its own, and no natural roll decides it. */
public record FinalCheck(Combatant roller, String purpose, Ability ability, Figure bonus, int difficulty) {
    /** A failure by no more than this is a near miss. */
    public static final int NEAR_MISS = 5;

    /** Returns the total less the DC. */
    public int margin(String rule, Table table) {
        return Check.of(roller, ability, purpose, bonus)
                        .roll(rule, roller.fight(), table)
                        .total()
                - difficulty;
    }

    /** {@code DC 10 Strength check at +3}. */
    @Override
    public String toString() {
        return "DC " + difficulty + " " + ability.label() + " check at " + bonus.signed();
    }
}
