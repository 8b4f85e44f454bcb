package tablewright.rules.fight;

import tablewright.rules.content.Keyed;

/** When an effect ends. {@code whose} is the id of the combatant whose turn counts, or empty. */
public record Expiry(Moment moment, String whose) {
    public static final Expiry NEVER = new Expiry(Moment.NEVER, "");
    public static final Expiry END_OF_ROUND = new Expiry(Moment.END_OF_ROUND, "");

    public enum Moment implements Keyed {
        NEVER,
        START_OF_NEXT_TURN,
        END_OF_NEXT_TURN,
        END_OF_THIS_TURN,
        END_OF_ROUND
    }

    public static Expiry startOfNextTurn(Combatant whose) {
        return new Expiry(Moment.START_OF_NEXT_TURN, whose.id());
    }

    public static Expiry endOfNextTurn(Combatant whose) {
        return new Expiry(Moment.END_OF_NEXT_TURN, whose.id());
    }

    boolean waitsForATurn() {
        return !whose.isEmpty();
    }

    boolean is(Moment now, String whoseTurn) {
        return moment == now && whose.equals(whoseTurn);
    }
}
