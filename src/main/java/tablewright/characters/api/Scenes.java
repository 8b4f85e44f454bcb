package tablewright.characters.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;

/**
 * Runs rules on characters outside a fight. Questions and typed dice appear on the sheet of whoever is asked and on the
 * party page, where the DM can answer for anyone. What happened goes into the history, from where it can be taken back.
 */
public interface Scenes {
    /** Who learns of a scene. */
    enum Audience {
        /** The DM, and the players of its cast. */
        OPEN,
        /** The DM alone. Nobody is asked anything, and nothing on a sheet changes. */
        SECRET
    }

    /**
     * Joins the caller's transaction, and returns the scene's id in the history. The caller has checked that the starter
     * may do this to the cast. A scene that would change a character who is in a fight is refused with a conflict.
     *
     * @param title for the history, such as {@code Short rest}
     * @param cast the ids of the characters
     */
    <P> long start(Membership starter, Scene<P> scene, P plan, String title, List<Long> cast, Audience audience);

    default <P> long start(Membership starter, Scene<P> scene, P plan, String title, List<Long> cast) {
        return start(starter, scene, plan, title, cast, Audience.OPEN);
    }

    /** As this viewer may know it. A JSON call that starts a scene answers with this. */
    Happening read(Membership viewer, long id);

    /** {@code choice} is an option's key, or the faces of real dice. Without one, the server rolls those dice. */
    void answer(Membership actor, long id, String question, @Nullable String choice);

    /** Gives up a scene that waits, or reverses a finished one. Refuses, naming the cause, if a later change depends on it. */
    void takeBack(Membership actor, long id);
}
