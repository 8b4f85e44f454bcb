package tablewright.rules.load;

import tablewright.rules.content.Size;
import tablewright.rules.content.StatBlock;
import tablewright.rules.sheet.Figure;

/** Plain 5e: up to 15 pounds for each point of Strength are carried freely, and twice that can be dragged. */
final class CarryingCapacity implements Encumbrance {
    static final int CARRIED = 15;
    static final int DRAGGED = 30;

    /** So many pounds for each point of Strength, doubled for each size above Medium and halved if Tiny. */
    static double pounds(int each, StatBlock carrier) {
        var size = carrier.size();
        double factor = size == Size.TINY ? 0.5 : 1 << Math.max(0, size.stepsAboveMedium());
        return each * carrier.abilities().strength() * factor;
    }

    static boolean isOverloaded(StatBlock carrier) {
        return exceeds(CARRIED, carrier);
    }

    static boolean exceeds(int each, StatBlock carrier) {
        return Encumbrance.carriesMoreThan(pounds(each, carrier), carrier);
    }

    @Override
    public Burden burden(StatBlock carrier) {
        int limit = (int) pounds(CARRIED, carrier);
        if (exceeds(DRAGGED, carrier)) {
            return new Burden(limit, "Too heavy to drag: speed 0.");
        }
        return new Burden(
                limit, exceeds(CARRIED, carrier) ? "Too heavy to carry: dragging it, at a speed of 5 ft." : "");
    }

    @Override
    public Figure speed(StatBlock creature, Figure soFar) {
        if (exceeds(DRAGGED, creature)) {
            return Encumbrance.stopped(soFar);
        }
        return exceeds(CARRIED, creature) ? Encumbrance.slowed(soFar, soFar.value(), "dragging the load") : soFar;
    }
}
