package tablewright.rules.fight.geometry;

import tablewright.rules.content.Keyed;

/** The kinds of ground that slow a creature down. One square can be of several. */
public enum Terrain implements Keyed {
    RUBBLE,
    UNDERGROWTH,
    MUD,
    SNOW,
    ICE,
    WEBS,
    STEEP_SLOPE,
    SHALLOW_WATER,
    /** Moving water, or any other moving surface. */
    CURRENT,
    /** Must be swum. */
    DEEP_WATER,
    /** Must be climbed. */
    CLIFF
}
