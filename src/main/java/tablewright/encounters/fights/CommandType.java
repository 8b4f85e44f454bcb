package tablewright.encounters.fights;

import tablewright.rules.content.Keyed;

/** The commands that a fight takes. */
enum CommandType implements Keyed {
    ANSWER,
    ROLL,
    BACK,
    SETTINGS,
    BOT_PLAYS,
    BOT_STOPS,
    BOT_TURN,
    GROUP_ATTACK,
    REACT,
    DAMAGE,
    HEAL,
    TEMPORARY_HIT_POINTS,
    ADD_EFFECT,
    LIFT_EFFECT,
    SET_HIT_POINTS,
    PERFORM,
    SURPRISE,
    STABILIZE,
    HIDE,
    REVEAL,
    JOIN,
    REMOVE,
    PLACE,
    SET_INITIATIVE,
    MOVE_UP,
    FORCE_SAVE,
    END_TURN,
    UNDO,
    AUTO_PLAY,
    DISMISS_RULINGS,
    END_FIGHT,
    AWARD_XP;

    /** Whether a player may give it, about a character of their own. */
    boolean isOpenToPlayers() {
        return switch (this) {
            case ANSWER, ROLL, BACK, SETTINGS, REACT, DAMAGE, HEAL, TEMPORARY_HIT_POINTS, ADD_EFFECT -> true;
            default -> false;
        };
    }
}
