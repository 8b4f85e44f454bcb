package tablewright.rules.load;

import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** The encumbrance topic. A stat block with no load recorded, such as any creature's, is never burdened. */
public interface Encumbrance extends Adjustment {
    /** The key in {@link StatBlock#picks} of the pounds carried. */
    String POUNDS = "pounds-carried";

    /**
     * What a load means for its carrier.
     *
     * @param limit the pounds that it carries with no ill effect
     * @param effects in words; empty if there are none
     */
    record Burden(int limit, String effects) {}

    Burden burden(StatBlock carrier);

    static Burden on(Sheet sheet) {
        return sheet.rules().all(Encumbrance.class).get(0).burden(sheet.creature());
    }

    static boolean carriesMoreThan(double pounds, StatBlock carrier) {
        return Double.parseDouble(carrier.picks().getOrDefault(POUNDS, "0")) > pounds;
    }

    /** Never to less than 5 feet. */
    static Figure slowed(Figure speed, int feet, String reason) {
        return speed.plus(-Math.min(feet, Math.max(0, speed.value() - Sheet.SLOWEST_SPEED)), reason);
    }

    static Figure stopped(Figure speed) {
        return speed.plus(-speed.value(), "load too heavy to move");
    }
}
