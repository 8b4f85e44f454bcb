package tablewright.characters.api;

import java.util.function.BiConsumer;
import tablewright.rules.content.Damage;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Referee;

/**
 * Where a sheet sends its changes while its character is in a fight. Calls come inside a transaction that holds no lock
 * on the character or on the campaign's channel.
 */
public interface LiveFights {

    void change(long fightId, long characterId, BiConsumer<Referee, Combatant> change);

    /** Any roll that it leads to is the player's own. */
    void damage(long fightId, long characterId, Damage damage);

    /** The character as it stands in a copy of the fight, of which nothing is kept. */
    Combatant standing(long fightId, long characterId);
}
