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

    /** For a form, before the roll: {@code Athletics +5, DC 15.} */
    public static String describe(Check check, int difficulty) {
        return check.purpose().replace(" check", "") + " " + check.bonus().signed() + ", DC " + difficulty + ".";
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
