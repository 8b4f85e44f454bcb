package tablewright.characters.api;

import java.util.function.BiConsumer;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Referee;

/** Where a sheet sends damage and healing while its character is in a fight. */
public interface LiveFights {
    /** Called inside a transaction that holds no lock on the character or on the campaign's channel. */
    void change(long fightId, long characterId, BiConsumer<Referee, Combatant> change);
}
