package tablewright.encounters.fights;

import tablewright.rules.content.Keyed;

/** The commands that a fight takes. */
enum CommandType implements Keyed {
    ANSWER,
    ROLL,
    BACK,
    SETTINGS,
    REACT,
    DAMAGE,
    HEAL,
    TEMPORARY_HIT_POINTS,
    ADD_EFFECT,
    LIFT_EFFECT,
    SET_HIT_POINTS,
    STABILIZE,
    HIDE,
    REVEAL,
    REMOVE,
    SET_INITIATIVE,
    MOVE_UP,
    FORCE_SAVE,
    END_TURN,
    UNDO,
    AUTO_PLAY,
    END_FIGHT;

    /** Whether a player may give it, about a character of their own. */
    boolean isOpenToPlayers() {
        return switch (this) {
            case ANSWER, ROLL, BACK, SETTINGS, REACT, DAMAGE, HEAL, TEMPORARY_HIT_POINTS, ADD_EFFECT -> true;
            default -> false;
        };
    }
}
