package tablewright.rules.fight;

import java.util.List;
import tablewright.rules.fight.deeds.Deed;

/** The dying topic: what happens to a character at 0 hit points. Other creatures simply die. */
public interface DyingRule {

    /** {@code leftOver} is the damage that remained at 0 hit points. */
    void dropped(Combatant character, int leftOver, Harm harm, Fight fight, Table table);

    /** {@code damage} is what got past any temporary hit points. */
    void damagedWhileDown(Combatant character, int damage, Harm harm, Fight fight, Table table);

    void startTurnDying(Combatant character, Fight fight, Table table);

    /** What this combatant could do for the dying. */
    List<Deed> aid(Combatant actor, Fight fight);

    /** For any living combatant, after its level has gone up or down. */
    void exhaustionChanged(Combatant combatant, Fight fight, Table table);

    /** The level of exhaustion that kills. */
    default int deadlyExhaustion() {
        return Exhaustion.HIGHEST;
    }

    /** A character that was at 0 hit points has some again. {@code was} may be dead. */
    default void cameRound(Combatant character, Life was, Fight fight, Table table) {}

    /** Whether time alone brings a stable character round. */
    default boolean wakesUnaided(Combatant character) {
        return true;
    }

    default void died(Combatant character, Fight fight, Table table) {}
}
