package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.Bestiary;
import tablewright.bestiary.api.Creature;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** Reads encounters. */
@ApplicationScoped
class Plans {
    @Inject
    EntityManager database;

    @Inject
    Bestiary bestiary;

    @Inject
    Characters characters;

    /** Newest first. */
    @Transactional
    List<Plan> of(Membership dm, int limit) {
        var party = characters.inCampaign(dm.campaignId());
        return database
                .createQuery("from Encounter where campaignId = :campaign order by id desc", Encounter.class)
                .setParameter("campaign", dm.campaignId())
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(encounter -> plan(encounter, party))
                .toList();
    }

    @Transactional
    Plan get(Membership dm, long id) {
        return plan(find(dm, id, LockModeType.NONE));
    }

    Encounter lock(Membership dm, long id) {
        return find(dm, id, LockModeType.PESSIMISTIC_WRITE);
    }

    Plan plan(Encounter encounter) {
        return plan(encounter, characters.inCampaign(encounter.campaignId));
    }

    /** For a key that is about to be stored. */
    Creature hold(long campaignId, @Nullable String typed) {
        var key = Fields.text("The creature", typed, 100);
        return bestiary.hold(campaignId, key)
                .orElseThrow(() -> Refusal.badInput("There is no creature “" + key + "”."));
    }

    Encounter find(Membership dm, long id, LockModeType lock) {
        var encounter = database.find(Encounter.class, id, lock);
        if (encounter == null || encounter.campaignId != dm.campaignId())
            throw Refusal.notFound("There is no such encounter.");
        return encounter;
    }

    private Plan plan(Encounter encounter, List<PartyMember> party) {
        return new Plan(
                encounter.id,
                encounter.campaignId,
                encounter.name,
                encounter.notes,
                encounter.version,
                encounter.groups.stream()
                        .map(it -> new Plan.Squad(
                                it,
                                bestiary.find(encounter.campaignId, it.creature())
                                        .orElseThrow()))
                        .toList(),
                party.stream()
                        .map(it -> new Plan.Place(it, encounter.sittingOut.contains(it.id())))
                        .toList(),
                encounter.partySurprised,
                encounter.layout().orElse(null));
    }
}
