package tablewright.characters.api;

import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Ruleset;

/**
 * A bean that runs a rule on characters outside a fight. {@link Scenes#start} sets it going.
 *
 * @param <P> its plan: a record of what was asked for, which is stored while people are awaited
 */
public interface Scene<P> {
    /** Stored, and never changed. */
    String key();

    Class<P> planType();

    /**
     * Runs again from the start at every answer, so it must be deterministic and write nothing: other writes go to
     * {@link Stage#afterwards}. It may read. A {@code BadInput} or refusal that it throws leaves everything as it was.
     */
    void play(P plan, Stage stage);

    /** Those who take part and are no characters, such as a hired surgeon. The DM answers for them. */
    default List<Combatant> extras(P plan, Ruleset rules) {
        return List.of();
    }

    /** Reverses what {@link Stage#afterwards} wrote, or refuses. Vitals, facts and the clock are put back for it. */
    default void takeBack(Membership actor, P plan, Receipt receipt) {}

    /** Whether the player who started it can call it off or take it back, as the DM always can. */
    default boolean isReversibleByItsAuthor() {
        return true;
    }

    /** It was given up while it waited, and has changed nothing. */
    default void calledOff(Membership actor, P plan) {}

    /** Maps the row ids in its stored plan, for a campaign that is being imported. */
    default void renumberPlan(JsonIds plan) {}

    /** Likewise for what {@link Stage.Aftermath#keep} was given. */
    default void renumberReceipt(JsonIds receipt) {}

    /** What {@link Stage.Aftermath#keep} was given. */
    interface Receipt {
        <R> Optional<R> read(Class<R> type);
    }
}
