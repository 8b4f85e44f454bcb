package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/** What a deed uses up. */
public enum Cost implements Keyed {
    ACTION,
    BONUS_ACTION,
    REACTION,
    /** The one free use of an object. */
    INTERACTION,
    /** Feet of speed, which the deed counts out itself. */
    MOVEMENT,
    NOTHING
}
