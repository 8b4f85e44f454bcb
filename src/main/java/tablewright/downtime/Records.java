package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.platform.api.Among;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.FreeDays;

/** Reads the module's rows. Whoever means to change them calls {@link #lock} first. */
@ApplicationScoped
class Records {
    @Inject
    EntityManager database;

    @Inject
    LiveUpdates live;

    @Inject
    Characters characters;

    /** Makes changes to one campaign's downtime queue up, and tells its pages. Returns a number that only rises. */
    long lock(long campaignId) {
        return live.bump(Campaigns.channel(campaignId));
    }

    RequestRow request(long campaignId, long id) {
        var row = database.find(RequestRow.class, id);
        if (row == null || row.campaignId != campaignId) throw noSuchRequest();
        return row;
    }

    /** To a player who has no part in it, it does not exist. */
    RequestRow involving(Membership member, long id) {
        var row = request(member.campaignId(), id);
        if (member.isDm() || row.involved().stream().anyMatch(playedBy(member)::contains)) return row;
        throw noSuchRequest();
    }

    /** For its own player and the DM. */
    RequestRow own(Membership member, long id) {
        var row = involving(member, id);
        if (member.isDm() || playedBy(member).contains(row.characterId)) return row;
        throw Refusal.forbidden("Only " + row.petition().characterName() + "’s player and the DM can do that.");
    }

    private List<Long> playedBy(Membership member) {
        return characters.playedBy(member.campaignId(), member.accountId());
    }

    static Refusal noSuchRequest() {
        return Refusal.notFound("There is no such request.");
    }

    /** In the order of the queue. */
    List<RequestRow> requests(long campaignId, List<RequestStatus> statuses) {
        return Among.query(
                        database,
                        "from RequestRow where campaignId = :campaign and status in :among order by place, id",
                        RequestRow.class,
                        statuses)
                .setParameter("campaign", campaignId)
                .getResultList();
    }

    /** The latest first. */
    List<RequestRow> past(long campaignId, int most) {
        return Among.query(
                        database,
                        "from RequestRow where campaignId = :campaign and not (status in :among) order by closedAt desc, id desc",
                        RequestRow.class,
                        RequestStatus.OPEN)
                .setParameter("campaign", campaignId)
                .setMaxResults(most)
                .getResultList();
    }

    /** The latest first. */
    List<RequestRow> requestsOf(long characterId) {
        return database.createQuery("from RequestRow where characterId = :id order by id desc", RequestRow.class)
                .setParameter("id", characterId)
                .getResultList();
    }

    /** By the character's id. */
    Map<Long, AgendaRow> agendas(long campaignId) {
        return database
                .createQuery("from AgendaRow where campaignId = :campaign", AgendaRow.class)
                .setParameter("campaign", campaignId)
                .getResultList()
                .stream()
                .collect(Collectors.toMap(it -> it.characterId, it -> it));
    }

    /** In copper. */
    long reserved(long characterId) {
        var row = database.find(AgendaRow.class, characterId);
        return row == null ? 0 : row.reservedCopper;
    }

    AgendaRow agenda(CharacterSheet character) {
        var row = database.find(AgendaRow.class, character.id());
        if (row == null) {
            row = new AgendaRow();
            row.characterId = character.id();
            row.campaignId = character.campaignId();
            row.holderId = character.holderId();
            row.set(FreeDays.NONE);
            database.persist(row);
        }
        return row;
    }

    /** The latest advance or grant. */
    Optional<StepRow> lastPartyStep(long campaignId) {
        return database
                .createQuery(
                        "from StepRow where campaignId = :campaign and characterId is null order by id desc",
                        StepRow.class)
                .setParameter("campaign", campaignId)
                .setMaxResults(1)
                .getResultList()
                .stream()
                .findFirst();
    }

    /** The latest first. */
    List<StepRow> stepsAfter(StepRow step) {
        return database.createQuery(
                        "from StepRow where campaignId = :campaign and id > :id order by id desc", StepRow.class)
                .setParameter("campaign", step.campaignId)
                .setParameter("id", step.id)
                .getResultList();
    }

    /** The latest first. */
    List<StepRow> stepsOf(long characterId) {
        return database.createQuery("from StepRow where characterId = :id order by id desc", StepRow.class)
                .setParameter("id", characterId)
                .getResultList();
    }

    void add(Object row) {
        database.persist(row);
    }

    void remove(Object row) {
        database.remove(row);
    }
}
