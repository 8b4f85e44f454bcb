package tablewright.characters.api;

import java.util.Map;
import tablewright.play.api.Habits;

/** Whether each character's player types real dice, and their standing choices: the same in a fight and out of one. */
public interface PlayersHabits {
    /** By the character's id. One that is left out has the usual habits. */
    Map<Long, Habits> in(long campaignId);

    void keep(long campaignId, long characterId, Habits habits);
}
