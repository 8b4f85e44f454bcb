package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.BuildOrder;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.characters.api.TypedCharacter;
import tablewright.characters.building.BuildOrders;
import tablewright.characters.history.History;
import tablewright.characters.paper.PaperCharacters;
import tablewright.characters.party.Muster;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Move;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Experience;
import tablewright.rules.paper.PaperCharacter;
import tablewright.rules.supplies.Supply;

/** Adds, edits and deletes characters, and lends them to fights. */
@ApplicationScoped
class CharacterBook implements Characters {
    @Inject
    PaperCharacters paper;

    @Inject
    BuildOrders orders;

    @Inject
    EntityManager database;

    @Inject
    Party party;

    @Inject
    Inventories inventories;

    @Inject
    Packs packs;

    @Inject
    Amendments amendments;

    @Inject
    History history;

    @Inject
    Muster muster;

    @Override
    public List<PartyMember> inCampaign(long campaignId) {
        return party.of(campaignId).stream().map(Hero::toPartyMember).toList();
    }

    @Override
    public Optional<PartyMember> find(long campaignId, long id) {
        return party.find(campaignId, id).filter(Hero::isActive).map(Hero::toPartyMember);
    }

    @Override
    public List<CharacterSheet> sheets(long campaignId) {
        return party.of(campaignId).stream().map(Hero::toSheet).toList();
    }

    @Override
    public Optional<CharacterSheet> sheet(long campaignId, long id) {
        return party.find(campaignId, id).filter(Hero::isActive).map(Hero::toSheet);
    }

    @Override
    public CharacterSheet controlledBy(Membership viewer, long id) {
        return party.controlledBy(viewer, id).requireActive().toSheet();
    }

    @Override
    public void edit(
            Membership editor, long id, long versionEdited, String what, UnaryOperator<PaperCharacter> change) {
        amendments.edit(editor, id, versionEdited, what, change);
    }

    @Override
    public void amend(long campaignId, long id, String what, UnaryOperator<PaperCharacter> change) {
        amendments.amend(campaignId, id, what, change);
    }

    @Override
    public void amendVitals(long campaignId, long id, String what, BiConsumer<Referee, Combatant> change) {
        amendments.amendVitals(campaignId, id, what, change);
    }

    @Override
    @Transactional
    public void note(long campaignId, long id, String title, List<Line> lines) {
        party.announce(campaignId);
        history.note(campaignId, id, title, lines);
    }

    @Override
    public long create(Membership author, TypedCharacter sheet) {
        return paper.create(author, sheet);
    }

    @Override
    public long build(Membership author, BuildOrder order) {
        return orders.create(author, order);
    }

    /** Answers with the stack that the pieces are in. */
    @Transactional
    long give(Membership dm, long id, Goods goods, int quantity, @Nullable Long inside) {
        var move =
                new Move.OfNew(goods, quantity, party.get(dm.campaignId(), id).holderId(), inside);
        return inventories
                .trade(dm, "Given by the DM", List.of(move))
                .stackIds()
                .get(0);
    }

    public void delete(Membership dm, long id) {
        muster.set(dm, id, Status.DELETED);
    }

    @Override
    @Transactional
    public Joining enterFight(long campaignId, long id, long fightId) {
        var locked = lockFor(fightId, campaignId, id);
        var hero = locked.hero();
        packs.lend(hero, fightId);
        locked.row().fightId = fightId;
        locked.row().countsAmmunition |= Provisions.hasAmmunition(hero.loadout().inventory());
        locked.setVitals(hero.vitals());
        var effects = Stream.concat(
                hero.vitals().lasting().stream(),
                Provisions.supplies(hero.loadout(), locked.row().countsAmmunition).stream());
        return new Joining(
                hero.sheet().statBlock(), hero.vitals().with(hero.vitals().exhaustion(), effects.toList()));
    }

    @Override
    @Transactional
    public boolean returnToFight(long campaignId, long id, long fightId, Combatant ended) {
        if (party.row(id).filter(row -> row.status() == Status.ACTIVE).isEmpty()) return false;
        var locked = lockFor(fightId, campaignId, id);
        var hero = locked.hero();
        if (hero.sheet().statBlock().hitPoints() != ended.creature().hitPoints()
                || !packs.reopen(hero, fightId, ended)) {
            return false;
        }
        locked.row().fightId = fightId;
        locked.setVitals(ended.vitals());
        return true;
    }

    private Party.Locked lockFor(long fightId, long campaignId, long id) {
        var locked = party.lock(campaignId, id);
        if (locked.row().fightId != null && locked.row().fightId != fightId) {
            throw Refusal.conflict(locked.hero().name() + " is already in another fight. End that one first.");
        }
        return locked;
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
    public void finishFight(long id, long fightId, Combatant ended) {
        inFight(id, fightId).ifPresent(row -> {
            var locked = party.lock(row.campaignId(), id);
            locked.row().fightId = null;
            locked.row().setVitals(packs.settle(locked.hero(), fightId, ended), row.fullHitPoints());
            var left = HitPointBar.of(party.get(row.campaignId(), id), false);
            history.note(row.campaignId(), id, "After a fight", List.of(History.line(left.summary())));
        });
    }

    @Override
    @Transactional
    public void withdraw(long id, long fightId, Vitals brought) {
        var lasting =
                brought.lasting().stream().filter(it -> !(it instanceof Supply)).toList();
        recordVitals(id, fightId, brought.with(brought.exhaustion(), lasting));
        inFight(id, fightId).ifPresent(row -> party.lockRow(row).fightId = null);
    }

    @Override
    @Transactional
    public void addExperience(long campaignId, long id, int gained) {
        party.announce(campaignId);
        party.row(id).map(party::lockRow).ifPresent(row -> {
            int had = row.experience;
            row.experience = Experience.after(had, gained);
            history.note(campaignId, id, "XP from a fight", List.of(History.experience(had, row.experience)));
        });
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
}
