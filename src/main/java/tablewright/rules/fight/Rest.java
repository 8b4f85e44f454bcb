package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

public enum Rest implements Keyed {
    SHORT,
    LONG
}
