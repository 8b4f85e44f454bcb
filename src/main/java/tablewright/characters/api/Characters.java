package tablewright.characters.api;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import tablewright.campaigns.api.Membership;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.PaperCharacter;

/**
 * A campaign's characters. Callers check the viewer's role. Every change bumps {@code Campaigns.channel} and then
 * locks the character's row, so locks are taken in this order: the fight, the campaign's channel, characters.
 */
public interface Characters {
    /** A character as a fight takes it in. Among the effects of its vitals are its supplies, such as arrows. */
    record Joining(StatBlock statBlock, Vitals vitals) {}

    /** By name. */
    List<PartyMember> inCampaign(long campaignId);

    Optional<PartyMember> find(long campaignId, long id);

    /** By name, in a fixed number of queries. Retired and deleted characters are absent here and below. */
    List<CharacterSheet> sheets(long campaignId);

    Optional<CharacterSheet> sheet(long campaignId, long id);

    /** Refuses anyone but its player and the DM. */
    CharacterSheet controlledBy(Membership viewer, long id);

    /**
     * The way in which people change a character's facts. It goes into the history as {@code what}, and can be taken
     * back. Refuses anyone but its player and the DM, a character in a fight, and a version that is not the latest.
     */
    void edit(Membership editor, long id, long versionEdited, String what, UnaryOperator<PaperCharacter> change);

    /** A change that follows from the game, such as training. A fight under way does not learn of it. */
    void amend(long campaignId, long id, String what, UnaryOperator<PaperCharacter> change);

    /** Likewise for its vitals, with server dice. Refuses a character in a fight. */
    void amendVitals(long campaignId, long id, String what, BiConsumer<Referee, Combatant> change);

    /** Adds an entry to its history. */
    void note(long campaignId, long id, String title, List<Line> lines);

    /** The ids of those that an account plays. */
    List<Long> playedBy(long campaignId, long accountId);

    /** Returns its id. A player's character is their own; a DM's is unclaimed. */
    long create(Membership author, TypedCharacter sheet);

    /** Likewise, from a race and classes. */
    long build(Membership author, BuildOrder order);

    /** From now on the fight owns its vitals and the gear that it uses. Refuses with a conflict if it is in another fight. */
    Joining enterFight(long campaignId, long id, long fightId);

    /** Gives back what a finished fight used up. False if the character has changed or been deleted since. */
    boolean returnToFight(long campaignId, long id, long fightId, Combatant ended);

    /** Does nothing, and locks nothing, if the vitals are the same or the character is not in this fight. */
    void recordVitals(long id, long fightId, Vitals vitals);

    /** Takes what was used up out of its inventory. Does nothing if the character is not in this fight. */
    void finishFight(long id, long fightId, Combatant ended);

    /** It leaves as it came, as though it had never joined. */
    void withdraw(long id, long fightId, Vitals brought);

    /** Does nothing if the character has been deleted. A loss is negative, and stops at 0. */
    void addExperience(long campaignId, long id, int gained);
}
