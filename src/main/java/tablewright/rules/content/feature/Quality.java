package tablewright.rules.content.feature;

import tablewright.rules.content.Keyed;

/** A way in which the usual rules do not hold for a creature. */
public enum Quality implements Keyed {
    NO_REACTIONS("takes no reactions"),
    NO_ACTIONS("takes no actions"),
    ACTION_OR_BONUS_ACTION("takes an action or a bonus action, not both"),
    ONE_ATTACK("makes at most one attack a turn"),
    NO_HEALING("cannot regain hit points"),
    HALF_SPEED("moves at half speed"),
    DOUBLE_SPEED("moves at twice its speed"),
    NO_SPEED("cannot move"),
    HALF_DAMAGE_DICE("rolls half its weapon's damage dice"),
    DOUBLE_DAMAGE_DICE("rolls twice its weapon's damage dice"),
    ALWAYS_HITS("hits without a roll"),
    ALWAYS_CRITICAL("scores a critical hit whenever it hits"),
    NO_CRITICAL_HITS("takes a critical hit as an ordinary one"),
    RECKLESS("counts as attacking recklessly"),
    EVASION("takes no damage on a Dexterity save for half, and half if it fails"),
    NO_OPPORTUNITY_ATTACKS("provokes no opportunity attacks"),
    IGNORES_DIFFICULT_TERRAIN("ignores difficult terrain"),
    IGNORES_WEBS("is not slowed by webs"),
    IGNORES_ICE("is not slowed by ice or snow"),
    NO_BLINDSIGHT("cannot sense what it does not see"),
    LOOKS_AWAY("cannot see this creature"),
    SHARES_SPACES("can move through other creatures' spaces"),
    PASSES_LARGER("can move through the spaces of larger creatures"),
    SLEEPLESS("cannot be put to sleep by magic"),
    REACTION_EVERY_TURN("has a reaction on every turn"),
    SHARES_DAMAGE_WITH_HELD("passes half the damage that it takes to the creature that it holds"),
    DIES_AT_TURN_START("dies only if it starts a turn at 0 hit points and regains none"),
    NO_SPELLS("can neither cast spells nor concentrate on them"),
    NO_MAGIC("can neither use magic nor be its target, and its spells, magic items and borrowed shape are suspended"),
    NO_SPEECH("cannot speak"),
    DOUBLE_JUMPS("jumps twice as far"),
    TRIPLE_JUMPS("jumps three times as far"),
    MAXIMUM_HEALING("regains the most hit points that any healing allows"),
    SEES_INVISIBLE("sees what is invisible"),
    SEES_IN_DARKNESS("sees in magical darkness"),
    DARKVISION("has darkvision to 60 ft."),
    SHEDS_LIGHT("sheds bright light for 20 ft. and dim light for 20 more"),
    GESTURES_WITH_FULL_HANDS("can make a spell's gestures with full hands"),
    NEVER_INVISIBLE("gains nothing from being invisible"),
    NEVER_SURPRISED("cannot be surprised"),
    NO_ADVANTAGE_AGAINST_IT("is never attacked with advantage"),
    DEATH_SAVE_ADVANTAGE("has advantage on death saves"),
    ALWAYS_SAVES("succeeds on the save"),
    RELIABLE("counts a d20 below 10 as 10 on checks that it is proficient in"),
    GLIB("counts a d20 below 15 as 15 on Charisma checks"),
    LUCKY("rolls a 1 again on an attack, check or save"),
    HASTENED("can also make one weapon attack, dash, disengage or hide on each of its turns"),
    OUT_OF_REACH("can neither affect nor be affected by the others in the fight");

    private final String phrase;

    Quality(String phrase) {
        this.phrase = phrase;
    }

    public String phrase() {
        return phrase;
    }
}
