package tablewright.campaigns.journal;

import tablewright.rules.content.Keyed;

/** What a note is about. */
public enum Subject implements Keyed {
    EVENT,
    PERSON,
    PLACE
}
