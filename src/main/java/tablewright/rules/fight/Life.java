package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

public enum Life implements Keyed {
    UP,
    DYING,
    STABLE,
    DEAD
}
