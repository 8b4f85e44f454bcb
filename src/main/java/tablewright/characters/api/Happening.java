package tablewright.characters.api;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.play.api.Prompt;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Term;
import tablewright.rules.fight.Line;

/**
 * An entry of the history, as one viewer may know it.
 *
 * @param about the name of its character, or empty if it has several
 * @param by the name of whoever did it, or empty
 * @param when on the campaign's calendar
 * @param questions the open ones that this viewer can answer
 * @param awaited the names of all who have yet to answer
 */
public record Happening(
        long id,
        String title,
        State state,
        boolean secret,
        String about,
        String by,
        String when,
        @JsonIgnoreProperties("kind") List<Line> lines,
        List<Asked> questions,
        List<String> awaited,
        boolean canTakeBack) {

    /** How far it has come. */
    public enum State implements Keyed {
        WAITING,
        DONE,
        TAKEN_BACK;

        @JsonValue
        @Override
        public String key() {
            return Keyed.super.key();
        }
    }

    /** A decision among {@code options}, or a roll of real {@code dice}. */
    public record Asked(
            String id,
            String who,
            String text,
            List<Prompt.Offer> options,
            @Nullable Term dice) {}

    @JsonIgnore
    public boolean isWaiting() {
        return state == State.WAITING;
    }

    @JsonIgnore
    public boolean isTakenBack() {
        return state == State.TAKEN_BACK;
    }
}
