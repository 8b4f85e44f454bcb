package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Combatant;
import tablewright.rules.sheet.Derivation;

/** What hard going costs, in feet of speed on top of each foot moved. */
public interface Footing {
    Derivation<Footing> IN_FORCE =
            Derivation.of(sheet -> sheet.rules().all(Footing.class).get(0));

    static Footing of(Combatant mover) {
        return mover.sheet().derived(IN_FORCE);
    }

    /** For so many kinds of difficult terrain at once. */
    int extraFor(int kinds);

    int extraForCrawling();
}
