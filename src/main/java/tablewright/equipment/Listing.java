package tablewright.equipment;

import tablewright.rules.content.Keyed;

/** Who finds an item in the catalog. Whoever holds one keeps it whatever this is. */
enum Listing implements Keyed {
    /** A built-in item is offered if the campaign's rules have it. */
    BY_THE_RULES,
    OFFERED,
    HIDDEN,
    /** One of the DM's own that not even the DM's list shows. */
    REMOVED
}
