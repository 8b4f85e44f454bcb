package tablewright.characters.api;

import org.jspecify.annotations.Nullable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Vitals;

/**
 * A character as it stands now.
 *
 * @param playerAccountId null while nobody plays it
 * @param holderId that of its inventory
 * @param maxHitPoints under the campaign's rules, where the stat block has that of plain 5e
 * @param fightId the live fight that it is in, if any
 */
public record PartyMember(
        long id,
        long campaignId,
        @Nullable Long playerAccountId,
        long holderId,
        StatBlock statBlock,
        Vitals vitals,
        int maxHitPoints,
        @Nullable Long fightId) {}
