package tablewright.rules.fight;

import java.util.List;

/** The turn structure topic: who acts when, and how much they may do. */
public interface TurnStructure {

    /** Sets the clock for a round whose number is already counted. */
    void startRound(Fight fight, Table table);

    /** Does the next small thing: opens a turn, carries out one deed, or moves on. */
    void step(Fight fight, Table table);

    /** The DM ends the active combatant's turn, whatever it had left to do. */
    void skipTurn(Fight fight, Table table);

    /** Where the round stands, beyond its number: {@code cycle 2}. */
    default String describe(Clock clock) {
        return "";
    }

    default List<StandingChoice> standingChoices() {
        return List.of();
    }
}
