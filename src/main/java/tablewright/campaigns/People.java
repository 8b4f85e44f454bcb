package tablewright.campaigns;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.MemberRemoved;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.Role;
import tablewright.platform.api.Accounts;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;

/** Lets people into a campaign and out of it, and changes their roles. */
@ApplicationScoped
class People {
    static final int MOST_MEMBERS = 100;

    @Inject
    EntityManager database;

    @Inject
    CampaignBook campaigns;

    @Inject
    Accounts accounts;

    @Inject
    Event<MemberRemoved> memberRemoved;

    record Invitation(long campaignId, String campaignName) {}

    Invitation invitation(String joinCode) {
        var query = database.createQuery("select id, name from Campaign where joinCode = :code", Invitation.class)
                .setParameter("code", joinCode);
        return accounts.followInvitation(() -> Optional.ofNullable(query.getSingleResultOrNull()))
                .orElseThrow(() -> Refusal.notFound("This invitation no longer works. Ask your DM for the new link."));
    }

    @Transactional
    void join(Invitation invitation, long accountId) {
        long campaignId = campaigns.change(invitation.campaignId()).id;
        if (isIn(campaignId, accountId)) return;
        if (campaigns.seats(campaignId).size() >= MOST_MEMBERS) {
            throw Refusal.conflict("This campaign is full: the limit is " + MOST_MEMBERS + " people.");
        }
        campaigns.seat(campaignId, accountId, Role.PLAYER);
    }

    @Transactional
    void signUpAndJoin(Invitation invitation, @Nullable String name, @Nullable String password) {
        join(invitation, accounts.signUp(name, password));
    }

    boolean isIn(long campaignId, long accountId) {
        return seatOf(campaignId, accountId).isPresent();
    }

    @Transactional
    void resetJoinLink(Membership dm) {
        campaigns.change(dm.campaignId()).joinCode = Secrets.random();
    }

    @Transactional
    void changeRole(Membership dm, long accountId, Role role) {
        changeableSeat(dm, accountId).role = role;
        accounts.cancelPasswordLink(accountId);
        accounts.endStreams(accountId);
    }

    /** A DM removes others; anybody may leave. No DM can sign somebody out of another campaign. */
    @Transactional
    void remove(Membership actor, long accountId) {
        if (!actor.isDm() && actor.accountId() != accountId) throw Refusal.forbidden("Only the DM can do that.");
        database.remove(changeableSeat(actor, accountId));
        accounts.cancelPasswordLink(accountId);
        boolean isOustedFromTheLast = actor.accountId() != accountId
                && campaigns.membershipsOf(accountId).isEmpty()
                && !accounts.isOwner(accountId);
        if (isOustedFromTheLast) accounts.signOutEverywhere(accountId);
        else accounts.endStreams(accountId);
        memberRemoved.fire(new MemberRemoved(actor.campaignId(), accountId));
    }

    /** Whoever holds the link can become that person, so it must open nothing that this DM does not already run. */
    @Transactional
    String passwordLink(Membership dm, long accountId) {
        if (!isIn(dm.campaignId(), accountId)) throw notHere();
        accounts.lock(accountId);
        var runByThisDm = campaigns.membershipsOf(dm.accountId()).stream()
                .filter(Membership::isDm)
                .map(Membership::campaignId)
                .collect(Collectors.toSet());
        boolean onlyTheirPlayer = campaigns.membershipsOf(accountId).stream()
                .allMatch(place -> !place.isDm() && runByThisDm.contains(place.campaignId()));
        if (!onlyTheirPlayer || accounts.isOwner(accountId)) {
            throw Refusal.forbidden(
                    "This account is more than a player in your campaigns, so only the server's host can"
                            + " reset its password: by starting Tablewright with TABLEWRIGHT_RESET_PASSWORD set to its name.");
        }
        return accounts.passwordLink(accountId);
    }

    private Seat changeableSeat(Membership actor, long accountId) {
        if (campaigns.change(actor.campaignId()).founderId == accountId) {
            throw Refusal.conflict("The person who started a campaign stays its DM.");
        }
        return seatOf(actor.campaignId(), accountId).orElseThrow(People::notHere);
    }

    private Optional<Seat> seatOf(long campaignId, long accountId) {
        return campaigns.seats(campaignId).stream()
                .filter(seat -> seat.accountId == accountId)
                .findFirst();
    }

    private static Refusal notHere() {
        return Refusal.notFound("That person is not in this campaign.");
    }
}
