package tablewright.exchange.campaigns;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.tables.Passage;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Recasting;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;

/** Keeps people's places in an imported campaign until they come back by its invitation, with whatever account. */
@ApplicationScoped
class VacantSeats {
    @Inject
    EntityManager database;

    @Inject
    Contents contents;

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Recasting recasting;

    @Inject
    LiveUpdates live;

    /** A vacant seat as a member sees it, with the names of its characters that are in the party. */
    public record Awaited(long id, String name, boolean dm, List<String> characters) {}

    /** One for everybody but the exporter, by their ids in the file. */
    Map<Long, VacantSeat> reserve(long campaignId, Details details) {
        var seats = new HashMap<Long, VacantSeat>();
        for (var person : details.people()) {
            if (person.id() == details.exportedBy()) continue;
            var seat = new VacantSeat();
            seat.campaignId = campaignId;
            seat.name = person.name();
            seat.dm = person.dm();
            database.persist(seat);
            seats.put(person.id(), seat);
        }
        return seats;
    }

    List<VacantSeat> in(long campaignId) {
        return database.createQuery(
                        "from VacantSeat s left join fetch s.characters where s.campaignId = ?1 order by s.id",
                        VacantSeat.class)
                .setParameter(1, campaignId)
                .getResultList();
    }

    /** All for a DM. A player who has no character yet may be any of the players who had one. */
    List<Awaited> openTo(Membership member) {
        var seats = in(member.campaignId());
        if (seats.isEmpty()) return List.of();
        var party = characters.inCampaign(member.campaignId());
        if (!member.isDm() && party.stream().anyMatch(it -> Objects.equals(it.playerAccountId(), member.accountId()))) {
            return List.of();
        }
        return seats.stream()
                .map(seat -> new Awaited(
                        seat.id,
                        seat.name,
                        seat.dm,
                        party.stream()
                                .filter(it -> seat.characters.contains(it.id()) && it.playerAccountId() == null)
                                .map(it -> it.statBlock().name())
                                .toList()))
                .filter(it -> member.isDm() || !(it.dm() || it.characters().isEmpty()))
                .toList();
    }

    /**
     * Gives a member the seat's characters and their name on what it did. That is no more than a player could claim
     * anyway, and never the role of DM.
     */
    @Transactional
    public void fill(Membership actor, long seatId, long accountId) {
        if (!actor.isDm() && accountId != actor.accountId())
            throw Refusal.forbidden("Only the DM can seat someone else.");
        var seat = take(actor, seatId);
        if (campaigns.members(actor.campaignId()).stream().noneMatch(it -> it.accountId() == accountId)) {
            throw Refusal.badInput("That person is not in this campaign.");
        }
        recasting.giveBack(actor.campaignId(), seat.characters, accountId);
        for (var table : contents.tables()) {
            table.columns().forEach((column, how) -> {
                if (!(how instanceof Passage.Author)) return;
                database.createNativeQuery("UPDATE %s SET %s = ?1 WHERE %s = ?2 AND campaign_id = ?3"
                                .formatted(table.name(), column, column))
                        .setParameter(1, accountId)
                        .setParameter(2, seat.standIn())
                        .setParameter(3, actor.campaignId())
                        .executeUpdate();
            });
        }
        database.remove(seat);
    }

    /** Their characters stay, unclaimed. */
    @Transactional
    public void giveUp(Membership dm, long seatId) {
        database.remove(take(dm, seatId));
    }

    private VacantSeat take(Membership actor, long seatId) {
        live.bump(Campaigns.channel(actor.campaignId()));
        if (openTo(actor).stream().noneMatch(it -> it.id() == seatId)) {
            throw Refusal.notFound("That place is not open. The DM can give you your character on its sheet.");
        }
        return database.find(VacantSeat.class, seatId);
    }
}
