package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Rulesets;
import tablewright.characters.building.Libraries;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.Among;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.play.api.Replay;
import tablewright.play.api.StoredJson;
import tablewright.rules.build.Library;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Referee;
import tablewright.rules.fight.Ruleset;
import tablewright.rules.fight.Vitals;
import tablewright.rules.paper.Recovery;

/** Reads characters, always afresh, and locks them for a change. */
@ApplicationScoped
public class Party {
    private static final String ROWS =
            "select id, combatantId, campaignId, playerAccountId, facts, factsVersion, vitals,"
                    + " fullHitPoints, experience, awardedLevel, status, fightId, holderId from PlayerCharacter where ";

    @Inject
    Derivations derivations;

    @Inject
    Libraries libraries;

    @Inject
    EntityManager database;

    @Inject
    Inventories inventories;

    @Inject
    Campaigns campaigns;

    @Inject
    LiveUpdates live;

    public record Row(
            long id,
            String combatantId,
            long campaignId,
            @Nullable Long playerAccountId,
            String facts,
            long version,
            String vitals,
            int fullHitPoints,
            int experience,
            int awardedLevel,
            Status status,
            @Nullable Long fightId,
            long holderId) {

        public boolean isControlledBy(Membership viewer) {
            return viewer.isDm() || Objects.equals(playerAccountId, viewer.accountId());
        }

        public Vitals storedVitals() {
            return StoredJson.read(vitals, Vitals.class);
        }
    }

    /** A character that nobody else can change until the transaction ends: as it was found, and its row to write to. */
    public record Locked(Hero hero, PlayerCharacter row) {

        public void setVitals(Vitals vitals) {
            row.setVitals(vitals, hero.figures().maxHitPoints());
        }

        /** Makes a change by hand that waits for nobody, and returns what it told. */
        public List<Line> apply(BiConsumer<Referee, Combatant> change) {
            return Replay.unattended(
                    table -> setVitals(Referee.alone(hero.rules(), hero.figures(), hero.vitals(), table, change)),
                    new SplittableRandom());
        }
    }

    /** The active ones, by name. */
    public List<Hero> of(long campaignId) {
        return of(campaignId, row -> true);
    }

    /** Only those that are wanted are worked out. */
    public List<Hero> of(long campaignId, Predicate<Row> wanted) {
        var rows = rows(campaignId).stream().filter(wanted).toList();
        return rows.isEmpty() ? List.of() : heroes(rows, carriedBy(campaignId, rows), libraryOf(campaignId));
    }

    /** Reads the party once, to say what it would be under any rules. */
    public Function<RuleChoices, List<Hero>> underAnyRules(long campaignId) {
        var rows = rows(campaignId);
        var carried = carriedBy(campaignId, rows);
        return choices -> heroes(rows, carried, libraries.of(campaignId, choices));
    }

    private Map<Long, Inventory> carriedBy(long campaignId, List<Row> rows) {
        return inventories.read(campaignId, rows.stream().map(Row::holderId).toList());
    }

    private List<Hero> heroes(List<Row> rows, Map<Long, Inventory> carried, Library library) {
        return rows.stream()
                .map(row ->
                        hero(row, derivations.of(row, Objects.requireNonNull(carried.get(row.holderId())), library)))
                .sorted(Comparator.comparing(Hero::name, String.CASE_INSENSITIVE_ORDER)
                        .thenComparingLong(Hero::id))
                .toList();
    }

    /** Of the active ones. */
    public List<Row> rows(long campaignId) {
        return rows(campaignId, List.of(Status.ACTIVE));
    }

    public List<Row> rows(long campaignId, List<Status> statuses) {
        return Among.query(database, ROWS + "campaignId = :campaign and status in :among", Row.class, statuses)
                .setParameter("campaign", campaignId)
                .getResultList();
    }

    public Optional<Row> withHolder(long holderId) {
        return Optional.ofNullable(database.createQuery(ROWS + "holderId = :id", Row.class)
                .setParameter("id", holderId)
                .getSingleResultOrNull());
    }

    /** Empty for a deleted one, but not for a retired one. */
    public Optional<Row> row(long id) {
        return anyRow(id).filter(row -> row.status() != Status.DELETED);
    }

    public Optional<Row> anyRow(long id) {
        return Optional.ofNullable(database.createQuery(ROWS + "id = :id", Row.class)
                .setParameter("id", id)
                .getSingleResultOrNull());
    }

    public Optional<Hero> find(long campaignId, long id) {
        return row(id).filter(row -> row.campaignId() == campaignId)
                .map(row -> hero(row, inventories.read(campaignId, row.holderId()), libraryOf(campaignId)));
    }

    public Hero get(long campaignId, long id) {
        return find(campaignId, id).orElseThrow(Party::noSuchCharacter);
    }

    public Hero controlledBy(Membership viewer, long id) {
        return get(viewer.campaignId(), id).requireControlBy(viewer);
    }

    /** Tells the campaign's open pages. The channel's lock also puts all changes to its characters in one queue. */
    public void announce(long campaignId) {
        live.bump(Campaigns.channel(campaignId));
    }

    public Locked lock(long campaignId, long id) {
        announce(campaignId);
        var hero = get(campaignId, id).requireActive();
        return new Locked(hero, lockRow(id));
    }

    /** For a change that needs nothing of the sheet. */
    public PlayerCharacter lockRow(Row seen) {
        announce(seen.campaignId());
        return lockRow(seen.id());
    }

    /** For a caller that holds the campaign's channel, and knows that the character is of that campaign. */
    public PlayerCharacter lockRow(long id) {
        return database.find(PlayerCharacter.class, id, LockModeType.PESSIMISTIC_WRITE);
    }

    /** Its inventory has its name, and is open only while it is active. */
    public void keepHolderInStep(PlayerCharacter row, Status was) {
        boolean active = row.status == Status.ACTIVE;
        if (active && was != Status.ACTIVE) inventories.reopen(row.campaignId, row.holderId);
        if (active) inventories.rename(row.campaignId, row.holderId, row.name());
        if (!active && was == Status.ACTIVE) inventories.close(row.campaignId, row.holderId);
    }

    /** For a change that was prepared for the fight that the character was in, or for none. */
    public Locked lockInSameFight(Hero seen) {
        var locked = lock(seen.campaignId(), seen.id());
        if (!Objects.equals(locked.hero().fightId(), seen.fightId())) {
            throw Refusal.conflict(
                    seen.name() + " has just joined or left a fight, so nothing was changed. Try again.");
        }
        return locked;
    }

    public static Refusal noSuchCharacter() {
        return Refusal.notFound("There is no such character.");
    }

    public Ruleset rulesOf(long campaignId) {
        return Rulesets.of(campaigns.rulesOf(campaignId));
    }

    public Library libraryOf(long campaignId) {
        return libraries.of(campaignId, campaigns.rulesOf(campaignId));
    }

    public Hero hero(Row row, Inventory inventory, Library library) {
        return hero(row, derivations.aheadOfItsParty(row, inventory, library));
    }

    private static Hero hero(Row row, Derivations.Derivation derived) {
        var figures = derived.numbers().figures();
        return new Hero(
                row.id(),
                row.combatantId(),
                row.campaignId(),
                row.playerAccountId(),
                derived.loadout(),
                derived.library().rules(),
                derived.numbers(),
                row.version(),
                Recovery.carryOver(row.storedVitals(), row.fullHitPoints(), figures),
                row.experience(),
                row.awardedLevel(),
                row.status(),
                row.fightId());
    }
}
