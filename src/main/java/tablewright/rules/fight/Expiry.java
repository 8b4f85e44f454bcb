package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/**
 * When an effect ends.
 *
 * @param whose the id of the combatant whose turn counts, or empty
 * @param laterRounds how many more of that combatant's turns, or ends of a round, go by first
 */
public record Expiry(Moment moment, String whose, int laterRounds) {
    public static final Expiry NEVER = new Expiry(Moment.NEVER, "");
    public static final Expiry END_OF_ROUND = new Expiry(Moment.END_OF_ROUND, "");
    public static final Expiry END_OF_NEXT_ROUND = END_OF_ROUND.later(1);

    private static final int ROUNDS_IN_A_MINUTE = 10;

    public enum Moment implements Keyed {
        NEVER,
        START_OF_NEXT_TURN,
        END_OF_NEXT_TURN,
        END_OF_THIS_TURN,
        END_OF_ROUND
    }

    public Expiry(Moment moment, String whose) {
        this(moment, whose, 0);
    }

    public static Expiry startOfNextTurn(Combatant whose) {
        return new Expiry(Moment.START_OF_NEXT_TURN, whose.id());
    }

    public static Expiry endOfNextTurn(Combatant whose) {
        return new Expiry(Moment.END_OF_NEXT_TURN, whose.id());
    }

    public static Expiry endOfThisTurn(Combatant whose) {
        return new Expiry(Moment.END_OF_THIS_TURN, whose.id());
    }

    /** For an effect that begins on this combatant's turn. A minute is 10 rounds. */
    public static Expiry afterRounds(int rounds, Combatant whose) {
        return startOfNextTurn(whose).later(rounds - 1);
    }

    /** An effect that outlasts the fight takes what is left of this with it, and ends by the campaign's clock. */
    public static Expiry afterMinutes(int minutes) {
        return END_OF_ROUND.later(minutes * ROUNDS_IN_A_MINUTE);
    }

    int wholeMinutesLeft() {
        return laterRounds / ROUNDS_IN_A_MINUTE;
    }

    public Expiry later(int rounds) {
        return new Expiry(moment, whose, laterRounds + rounds);
    }

    boolean waitsForATurn() {
        return !whose.isEmpty();
    }

    boolean is(Moment now, String whoseTurn) {
        return moment == now && whose.equals(whoseTurn);
    }
}
