package tablewright.rules.content.feature;

import tablewright.rules.content.Keyed;

/** What it takes to use a feature. */
public enum Use implements Keyed {
    /** Nothing: it is always in force, or happens by itself at its trigger. */
    PASSIVE,
    ACTION,
    BONUS_ACTION,
    /** With no trigger, it is offered whenever the creature reacts by hand. */
    REACTION,
    LEGENDARY_ACTION,
    /** Nothing, but the creature chooses whether to. */
    FREE,
    /** Part of the attack of the same name: it says when that attack can be made, and what else a hit does. */
    ATTACK,
    /** Already counted in the stat block's figures. Its notes are only read. */
    INCLUDED,
    /** It has no effect on a fight. Its notes are only read. */
    FLAVOR
}
