package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.NavigationBadge;
import tablewright.characters.api.CharacterSheet;
import tablewright.characters.api.Characters;
import tablewright.platform.api.Among;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.rules.downtime.Course;

/** The DM's side of a request, and the count of what waits for each member. Callers check that it is a DM who decides. */
@ApplicationScoped
public class Inbox implements NavigationBadge {
    private static final int MOST_AT_ONCE = 200;

    @Inject
    Records records;

    @Inject
    Characters characters;

    @Inject
    Petitions petitions;

    @Inject
    Workshop workshop;

    @Inject
    EntityManager database;

    /** A request, and if given the version of it that was shown. */
    public record Seen(long id, @Nullable Long version) {}

    /** All of them or none. */
    @Transactional
    public void approve(Membership dm, List<Seen> requests) {
        if (requests.isEmpty() || requests.size() > MOST_AT_ONCE) {
            throw Refusal.badInput("Choose the requests to approve, up to " + MOST_AT_ONCE + ".");
        }
        long revision = records.lock(dm.campaignId());
        for (var seen : requests) {
            var row = records.request(dm.campaignId(), seen.id());
            row.requireUndecided();
            row.requireVersion(seen.version());
            if (row.status == RequestStatus.OFFERED) {
                throw Refusal.conflict("You have agreed to that request already. It waits for a player’s answer.");
            }
            petitions.requireStillPossible(row.petition(), characters.controlledBy(dm, row.characterId));
            row.status = RequestStatus.OFFERED;
            workshop.startIfAgreed(row, revision);
        }
    }

    @Transactional
    public void decline(Membership dm, long id, @Nullable String reason) {
        long revision = records.lock(dm.campaignId());
        var row = records.request(dm.campaignId(), id);
        row.requireUndecided();
        row.set(row.petition().replied(Fields.text("The reason", reason, Typing.LONGEST_NOTE)));
        row.close(RequestStatus.DECLINED, revision);
        workshop.settle(row.campaignId, row.characterId);
    }

    /** Says what came of a finished request, such as what the research turned up. */
    @Transactional
    public void tell(Membership dm, long id, @Nullable String outcome) {
        records.lock(dm.campaignId());
        var row = records.request(dm.campaignId(), id);
        if (row.status != RequestStatus.FINISHED) throw Refusal.conflict("That request has not finished.");
        row.set(row.petition().replied(Fields.text("What came of it", outcome, Typing.LONGEST_NOTE)));
    }

    /** Approves it on other terms, which its players then have to accept. Work that is under way waits for that. */
    @Transactional
    public void changeTerms(Membership dm, long id, TypedTerms typed) {
        long revision = records.lock(dm.campaignId());
        var row = records.request(dm.campaignId(), id);
        if (!row.status.isOpen() || row.sceneId != null) throw row.outOfDate();
        row.requireVersion(typed.version());
        var character = characters.controlledBy(dm, row.characterId);
        var offer = offer(row, character, typed);
        if (offer.changes().isEmpty())
            throw Refusal.badInput("These are the terms that it has already. Change one of them.");
        if (offer.terms().difficulty() != null
                && Offerings.course(offer, character).flatMap(Course::check).isEmpty()) {
            throw Refusal.badInput("This request has no check yet. Choose an ability to go with the DC.");
        }
        petitions.requireStillPossible(offer, character);
        row.set(offer);
        row.version++;
        row.status = RequestStatus.OFFERED;
        row.await(characters.sheets(row.campaignId).stream()
                .filter(it -> row.involved().contains(it.id()))
                .filter(it -> it.playerAccountId() != null && it.playerAccountId() != dm.accountId())
                .map(CharacterSheet::id)
                .toList());
        workshop.startIfAgreed(row, revision);
    }

    static Petition offer(RequestRow row, CharacterSheet character, TypedTerms typed) {
        var asked = row.petition();
        return typed.applyTo(
                asked, Petitions.sourceLabel(asked, character.rules()), Petitions.priceUnit(asked, character.rules()));
    }

    @Override
    public String page() {
        return "/downtime";
    }

    record Waiting(RequestStatus status, String awaited) {}

    /** For a DM, the requests to decide. For a player, those that want their agreement, dice or word. */
    @Override
    public int count(Membership member) {
        var open = Among.query(
                        database,
                        "select status, awaited from RequestRow where campaignId = :campaign and status in :among",
                        Waiting.class,
                        RequestStatus.OPEN)
                .setParameter("campaign", member.campaignId())
                .getResultList();
        if (member.isDm()) {
            return (int) open.stream()
                    .filter(it -> it.status() == RequestStatus.SUBMITTED)
                    .count();
        }
        if (open.stream().allMatch(it -> it.awaited().isEmpty())) return 0;
        var played = characters.playedBy(member.campaignId(), member.accountId());
        return (int) open.stream()
                .filter(it -> RequestRow.idsIn(it.awaited()).stream().anyMatch(played::contains))
                .count();
    }
}
