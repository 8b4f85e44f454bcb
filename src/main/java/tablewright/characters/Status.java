package tablewright.characters;

import tablewright.rules.content.Keyed;

/** Whether a character is in play. No row is ever removed, so each of these can be undone. */
public enum Status implements Keyed {
    ACTIVE,
    /** Out of the party. Its sheet can still be read. */
    RETIRED,
    /** Known only to the DM, who can bring it back. */
    DELETED
}
