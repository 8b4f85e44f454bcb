package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.RuleBook;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Recovery;

/** Reads characters, always afresh, and locks them for a change. */
@ApplicationScoped
class Party {
    private static final String ROWS = "select id, campaignId, playerAccountId, facts, factsVersion, vitals,"
            + " fullHitPoints, experience, fightId, holderId from PlayerCharacter where ";

    @Inject
    EntityManager database;

    @Inject
    Inventories inventories;

    @Inject
    Campaigns campaigns;

    @Inject
    LiveUpdates live;

    record Row(
            long id,
            long campaignId,
            @Nullable Long playerAccountId,
            String facts,
            long version,
            String vitals,
            int fullHitPoints,
            int experience,
            @Nullable Long fightId,
            long holderId) {}

    /** A character that nobody else can change until the transaction ends: as it was found, and its row to write to. */
    record Locked(Hero hero, PlayerCharacter row) {

        void setVitals(Vitals vitals) {
            row.setVitals(vitals, hero.figures().maxHitPoints());
        }
    }

    /** By name. */
    List<Hero> of(long campaignId) {
        var rules = rulesOf(campaignId);
        var rows = rows(campaignId);
        var carried =
                inventories.read(campaignId, rows.stream().map(Row::holderId).toList());
        return rows.stream()
                .map(row -> hero(row, Objects.requireNonNull(carried.get(row.holderId())), rules))
                .sorted(Comparator.comparing(Hero::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparingLong(Hero::id))
                .toList();
    }

    List<Row> rows(long campaignId) {
        return database.createQuery(ROWS + "campaignId = :campaign", Row.class)
                .setParameter("campaign", campaignId)
                .getResultList();
    }

    Optional<Row> withHolder(long holderId) {
        return Optional.ofNullable(database.createQuery(ROWS + "holderId = :id", Row.class)
                .setParameter("id", holderId)
                .getSingleResultOrNull());
    }

    Optional<Row> row(long id) {
        return Optional.ofNullable(database.createQuery(ROWS + "id = :id", Row.class)
                .setParameter("id", id)
                .getSingleResultOrNull());
    }

    Optional<Hero> find(long campaignId, long id) {
        return row(id).filter(row -> row.campaignId() == campaignId)
                .map(row -> hero(row, inventories.read(campaignId, row.holderId()), rulesOf(campaignId)));
    }

    Hero get(long campaignId, long id) {
        return find(campaignId, id).orElseThrow(Party::noSuchCharacter);
    }

    Hero controlledBy(Membership viewer, long id) {
        return get(viewer.campaignId(), id).requireControlBy(viewer);
    }

    /** Tells the campaign's open pages. The channel's lock also puts all changes to its characters in one queue. */
    void announce(long campaignId) {
        live.bump(Campaigns.channel(campaignId));
    }

    Locked lock(long campaignId, long id) {
        announce(campaignId);
        var hero = get(campaignId, id);
        return new Locked(hero, database.find(PlayerCharacter.class, id, LockModeType.PESSIMISTIC_WRITE));
    }

    /** For a change that needs nothing of the sheet. */
    PlayerCharacter lockRow(Row seen) {
        announce(seen.campaignId());
        return database.find(PlayerCharacter.class, seen.id(), LockModeType.PESSIMISTIC_WRITE);
    }

    /** For a change that was prepared for the fight that the character was in, or for none. */
    Locked lockInSameFight(Hero seen) {
        var locked = lock(seen.campaignId(), seen.id());
        if (!Objects.equals(locked.hero().fightId(), seen.fightId())) {
            throw Refusal.conflict(
                    seen.name() + " has just joined or left a fight, so nothing was changed. Try again.");
        }
        return locked;
    }

    static Refusal noSuchCharacter() {
        return Refusal.notFound("There is no such character.");
    }

    Ruleset rulesOf(long campaignId) {
        return RuleBook.assemble(campaigns.rulesOf(campaignId));
    }

    static Hero hero(Row row, Inventory inventory, Ruleset rules) {
        var loadout = new Loadout(StoredFacts.read(row.facts()), inventory);
        var figures = rules.sheet(loadout.sheet().statBlock());
        return new Hero(
                row.id(),
                row.campaignId(),
                row.playerAccountId(),
                loadout,
                rules,
                figures,
                row.version(),
                Recovery.carryOver(StoredJson.read(row.vitals(), Vitals.class), row.fullHitPoints(), figures),
                row.experience(),
                row.fightId());
    }
}
