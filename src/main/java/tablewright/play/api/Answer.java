package tablewright.play.api;

import java.util.List;

/**
 * A decision or a roll that a rule has had.
 *
 * @param value an option's key, or for a roll its notation ({@code 2d6})
 * @param faces empty for a decision
 * @param byPerson false for server dice, standing choices and bots
 */
public record Answer(Key key, String value, List<Integer> faces, boolean byPerson) {

    /** Questions in a batch are answered in any order, so an answer is found by this and not by its position. */
    public record Key(String owner, String question, int occurrence) {}
}
