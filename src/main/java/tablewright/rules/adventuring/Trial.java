package tablewright.rules.adventuring;

import tablewright.rules.fight.Check;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** An ability check against a DC, where only the total counts. */
public final class Trial {
    private Trial() {}

    public static boolean passes(Check check, int difficulty, String rule, Fight fight, Table table) {
        return margin(check, difficulty, rule, fight, table) >= 0;
    }

    /** The total less the DC. */
    public static int margin(Check check, int difficulty, String rule, Fight fight, Table table) {
        int total = check.against(difficulty).roll(rule, fight, table).total();
        table.tell(
                rule,
                "{} {}: {} against DC {}.",
                check.roller(),
                total >= difficulty ? "succeeds" : "fails",
                total,
                difficulty);
        return total - difficulty;
    }
}
