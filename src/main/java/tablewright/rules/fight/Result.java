package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/** How a fight came out. */
public enum Result implements Keyed {
    PARTY,
    FOES,
    /** Ended by the DM, cut off, or with nobody left standing. */
    DRAW
}
