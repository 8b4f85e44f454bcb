package tablewright.rules.load;

import java.util.List;
import tablewright.rules.adventuring.Hauling;
import tablewright.rules.adventuring.ventures.Venture;
import tablewright.rules.adventuring.ventures.Ventures;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Table;
import tablewright.rules.sheet.Adjustment;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.Sheet;

/** The encumbrance topic. A stat block with no load recorded, such as any creature's, is never burdened. */
public interface Encumbrance extends Adjustment, Hauling, Ventures {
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
        return carried(carrier) > pounds;
    }

    /** In pounds. */
    static double carried(StatBlock carrier) {
        return Double.parseDouble(carrier.picks().getOrDefault(POUNDS, "0"));
    }

    @Override
    default String onTheMarch(Combatant carrier) {
        return CarryingCapacity.isOverloaded(carrier.creature()) ? "Has too much to carry on a march." : "";
    }

    @Override
    default boolean setsOut(Combatant carrier, boolean wellBalanced, Fight fight, Table table) {
        boolean overloaded = CarryingCapacity.isOverloaded(carrier.creature());
        if (overloaded) {
            table.tell("5e.travel", "{} has too much to carry, and must leave some of it.", carrier);
        }
        return !overloaded;
    }

    @Override
    default List<Venture> ventures(Ruleset rules) {
        return List.of(new Lifting());
    }

    /** Never to less than 5 feet. */
    static Figure slowed(Figure speed, int feet, String reason) {
        return speed.plus(-Math.min(feet, Math.max(0, speed.value() - Sheet.SLOWEST_SPEED)), reason);
    }

    static Figure stopped(Figure speed) {
        return speed.plus(-speed.value(), "load too heavy to move");
    }
}
