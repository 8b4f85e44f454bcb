package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.function.Consumer;
import tablewright.campaigns.api.Membership;
import tablewright.characters.building.Libraries;
import tablewright.characters.history.History;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Levels;
import tablewright.rules.paper.PaperCharacter;

/** Adds a character to a campaign, whether it was typed in or built. */
@ApplicationScoped
public class Enrollment {
    private static final int MOST_CHARACTERS = 200;

    @Inject
    EntityManager database;

    @Inject
    Party party;

    @Inject
    Inventories inventories;

    @Inject
    Libraries libraries;

    @Inject
    History history;

    /** A player's is their own, and a DM's is unclaimed. {@code outfit} is given its empty inventory to fill. */
    @Transactional
    public long enroll(Membership author, PaperCharacter facts, Consumer<Inventory> outfit) {
        party.announce(author.campaignId());
        if (party.rows(author.campaignId()).size() >= MOST_CHARACTERS) {
            throw Refusal.conflict("A campaign can have at most " + MOST_CHARACTERS + " characters.");
        }
        var row = new PlayerCharacter();
        row.campaignId = author.campaignId();
        row.playerAccountId = author.isDm() ? null : author.accountId();
        row.facts = StoredFacts.write(facts);
        row.experience = Levels.neededFor(facts.level());
        row.holderId = inventories.open(row.campaignId, Holder.Kind.CHARACTER, facts.name());
        outfit.accept(inventories.read(row.campaignId, row.holderId));
        var library = libraries.of(author);
        var loadout = new Loadout(facts, inventories.read(row.campaignId, row.holderId), library);
        var figures = library.rules().sheet(loadout.sheet().statBlock());
        row.setVitals(Vitals.unhurt(figures), figures.maxHitPoints());
        database.persist(row);
        row.combatantId = unusedCombatantId(row);
        history.note(row.campaignId, row.id, "Joined the party", List.of());
        return row.id;
    }

    /** Its id, unless an imported character had that id where it came from. */
    private String unusedCombatantId(PlayerCharacter row) {
        String id = Long.toString(row.id);
        long namesakes = database.createQuery(
                        "select count(*) from PlayerCharacter where campaignId = ?1 and combatantId = ?2", Long.class)
                .setParameter(1, row.campaignId)
                .setParameter(2, id)
                .getSingleResult();
        return namesakes == 0 ? id : Secrets.random();
    }

    /** Counts the level that the character had when it was locked as awarded. */
    public void keepLevelEarned(Party.Locked locked) {
        locked.row().awardedLevel = locked.hero().earnedLevel();
    }
}
