package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.characters.api.TypedCharacter;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.RuleBook;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Armory;
import tablewright.rules.paper.Experience;
import tablewright.rules.paper.PaperSheet;

/** Adds, edits and deletes characters, and lends them to fights. */
@ApplicationScoped
class CharacterBook implements Characters {
    static final int MOST_CHARACTERS = 200;

    @Inject
    EntityManager database;

    @Inject
    Party party;

    @Inject
    Armory armory;

    @Override
    public List<PartyMember> inCampaign(long campaignId) {
        return party.of(campaignId).stream().map(Hero::toPartyMember).toList();
    }

    @Override
    public Optional<PartyMember> find(long campaignId, long id) {
        return party.find(campaignId, id).map(Hero::toPartyMember);
    }

    @Override
    @Transactional
    public long create(Membership author, TypedCharacter sheet) {
        var rules = RuleBook.assemble(author.rules());
        var facts = PaperReader.read(sheet, armory, rules, Map.of());
        party.announce(author.campaignId());
        if (party.of(author.campaignId()).size() >= MOST_CHARACTERS) {
            throw Refusal.conflict("A campaign can have at most " + MOST_CHARACTERS + " characters.");
        }
        var row = new PlayerCharacter();
        row.campaignId = author.campaignId();
        row.playerAccountId = author.isDm() ? null : author.accountId();
        row.facts = StoredFacts.write(facts);
        var figures = rules.sheet(new PaperSheet(facts, armory).statBlock());
        row.setVitals(Vitals.unhurt(figures), figures.maxHitPoints());
        database.persist(row);
        return row.id;
    }

    /** Saving what is already there succeeds whatever the version, so a retry is harmless. */
    @Transactional
    void replace(Membership editor, long id, long versionEdited, TypedCharacter sheet) {
        var locked = party.lock(editor.campaignId(), id);
        var hero = locked.hero().requireControlBy(editor);
        var facts = PaperReader.read(sheet, armory, hero.rules(), hero.facts().picks());
        if (facts.equals(hero.facts())) return;
        requireOutOfFight(hero, "edited");
        if (hero.version() != versionEdited) {
            throw Refusal.conflict("Someone else saved " + hero.name()
                    + " after you began editing, so your changes were not saved. Open the sheet again to see theirs.");
        }
        locked.row().facts = StoredFacts.write(facts);
        locked.row().factsVersion++;
        locked.setVitals(hero.vitals());
    }

    @Transactional
    void delete(Membership dm, long id) {
        var locked = party.lock(dm.campaignId(), id);
        requireOutOfFight(locked.hero(), "deleted");
        database.remove(locked.row());
    }

    @Override
    @Transactional
    public PartyMember enterFight(long campaignId, long id, long fightId) {
        var locked = party.lock(campaignId, id);
        if (locked.row().fightId != null && locked.row().fightId != fightId) {
            throw Refusal.conflict(locked.hero().name() + " is already in another fight. End that one first.");
        }
        locked.row().fightId = fightId;
        locked.setVitals(locked.hero().vitals());
        return party.get(campaignId, id).toPartyMember();
    }

    @Override
    @Transactional
    public void recordVitals(long id, long fightId, Vitals vitals) {
        inFight(id, fightId)
                .filter(row -> !row.vitals().equals(StoredJson.write(vitals)))
                .ifPresent(row -> party.lockRow(row).setVitals(vitals, row.fullHitPoints()));
    }

    @Override
    @Transactional
    public void leaveFight(long id, long fightId) {
        inFight(id, fightId).ifPresent(row -> party.lockRow(row).fightId = null);
    }

    @Override
    @Transactional
    public void addExperience(long campaignId, long id, int gained) {
        party.announce(campaignId);
        party.row(id).map(party::lockRow).ifPresent(row -> row.experience = Experience.after(row.experience, gained));
    }

    @Override
    public List<Long> playedBy(long campaignId, long accountId) {
        return database.createQuery(
                        "select id from PlayerCharacter where campaignId = ?1 and playerAccountId = ?2", Long.class)
                .setParameter(1, campaignId)
                .setParameter(2, accountId)
                .getResultList();
    }

    /** Needs no lock: only that fight, which holds its own, can take the character out of it. */
    private Optional<Party.Row> inFight(long id, long fightId) {
        return party.row(id).filter(row -> Objects.equals(row.fightId(), fightId));
    }

    static void requireOutOfFight(Hero hero, String done) {
        if (hero.fightId() != null) {
            throw Refusal.conflict(
                    hero.name() + " is in a fight, which uses the sheet as it was when it began. It can be " + done
                            + " once the fight is over.");
        }
    }
}
