package tablewright.rules.gear;

import java.util.List;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Figure;

/** A rule in force under which each part of the body has its own armor and its own wounds. */
public interface BodyChart {
    /** The key of the deed that attacks one part. */
    String AIMED_STRIKE = "aimed-strike";

    enum State implements Keyed {
        WHOLE,
        WOUNDED,
        DISABLED
    }

    /** One part. Its key is such as {@code left-upper-arm}. */
    record Part(String key, String label, Figure reduction, State state) {}

    List<Part> partsOf(Combatant creature);
}
