package tablewright.rules.fight;

import java.util.List;

/** The turn structure topic: who acts when, and how much they may do. */
public interface TurnStructure {

    /** Sets the clock for a round whose number is already counted. */
    void startRound(Fight fight, Table table);

    /** Does the next small thing: opens a turn, carries out one deed, or moves on, as it must if the turn was cut short. */
    void step(Fight fight, Table table);

    /** Until somebody has done something, the turn passes to whoever is now first. After that it stays put. */
    default void orderChanged(Fight fight, Combatant wasActive) {
        var clock = fight.clock();
        boolean untouched = clock.round() == 1 && clock.cycle() == 1 && clock.place() == 0 && !clock.isEventful();
        if (untouched && !wasActive.equals(fight.order().at(0))) {
            clock.goTo(0);
        } else {
            clock.follow(fight.order().placeOf(wasActive));
        }
    }

    /** When something that lasts "until the end of this turn" ends. */
    default Expiry endOfThisTurn(Combatant active) {
        return Expiry.endOfThisTurn(active);
    }

    /** When something that lasts until this combatant's first turn of the next round ends. */
    default Expiry nextRoundOf(Combatant whose, Fight fight) {
        return Expiry.startOfNextTurn(whose);
    }

    /**
     * Whether a combatant has several turns in a round. One casting then affects it once a round at most, and an area
     * that would act as its turn starts waits until its first turn ends.
     */
    default boolean hasSeveralTurnsARound() {
        return false;
    }

    /** Somebody has joined in mid-fight, and has a place in the order. */
    default void joined(Combatant newcomer, Fight fight, Table table) {}

    /** Where the round stands, beyond its number: {@code cycle 2}. */
    default String describe(Clock clock) {
        return "";
    }

    default List<StandingChoice> standingChoices() {
        return List.of();
    }
}
