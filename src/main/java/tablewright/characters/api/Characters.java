package tablewright.characters.api;

import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.rules.fight.Vitals;

/**
 * A campaign's characters. Callers check the viewer's role. Every change bumps {@code Campaigns.channel} and then
 * locks the character's row, so locks are taken in this order: the fight, the campaign's channel, characters.
 */
public interface Characters {
    /** By name. */
    List<PartyMember> inCampaign(long campaignId);

    Optional<PartyMember> find(long campaignId, long id);

    /** The ids of those that an account plays. */
    List<Long> playedBy(long campaignId, long accountId);

    /** Returns its id. A player's character is their own; a DM's is unclaimed. */
    long create(Membership author, TypedCharacter sheet);

    /** From now on the fight owns its vitals. Refuses with a conflict if it is in another fight. */
    PartyMember enterFight(long campaignId, long id, long fightId);

    /** Does nothing, and locks nothing, if the vitals are the same or the character is not in this fight. */
    void recordVitals(long id, long fightId, Vitals vitals);

    /** Does nothing if the character is not in this fight. */
    void leaveFight(long id, long fightId);

    /** Does nothing if the character has been deleted. A loss is negative, and stops at 0. */
    void addExperience(long campaignId, long id, int gained);
}
