package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.hibernate.Hibernate;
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
        var encounters = database.createQuery(
                        "from Encounter where campaignId = :campaign order by id desc", Encounter.class)
                .setParameter("campaign", dm.campaignId())
                .setMaxResults(limit)
                .getResultList();
        // Before the next query, whose flush would end the loading of these in batches.
        encounters.forEach(it -> Hibernate.initialize(it.sittingOut));
        var creatures = bestiary.findAll(dm.campaignId(), creaturesIn(encounters));
        return encounters.stream().map(it -> plan(it, party, creatures)).toList();
    }

    @Transactional
    Plan get(Membership dm, long id) {
        return plan(find(dm, id, LockModeType.NONE));
    }

    Encounter lock(Membership dm, long id) {
        return find(dm, id, LockModeType.PESSIMISTIC_WRITE);
    }

    Plan plan(Encounter encounter) {
        return plan(
                encounter,
                characters.inCampaign(encounter.campaignId),
                bestiary.findAll(encounter.campaignId, creaturesIn(List.of(encounter))));
    }

    /** After a change to it: only creatures that are new to it are looked up. */
    Plan replan(Encounter encounter, Plan before) {
        var creatures = new HashMap<String, Creature>();
        before.squads().forEach(it -> creatures.put(it.group().creature(), it.creature()));
        var added = new HashSet<>(creaturesIn(List.of(encounter)));
        added.removeAll(creatures.keySet());
        creatures.putAll(bestiary.findAll(encounter.campaignId, added));
        return plan(
                encounter, before.party().stream().map(Plan.Place::character).toList(), creatures);
    }

    private static Set<String> creaturesIn(List<Encounter> encounters) {
        return encounters.stream()
                .flatMap(it -> it.groups.stream())
                .map(CreatureGroup::creature)
                .collect(Collectors.toSet());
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

    private static Plan plan(Encounter encounter, List<PartyMember> party, Map<String, Creature> creatures) {
        return new Plan(
                encounter.id,
                encounter.campaignId,
                encounter.name,
                encounter.notes,
                encounter.version,
                encounter.groups.stream()
                        .map(it -> new Plan.Squad(it, Objects.requireNonNull(creatures.get(it.creature()))))
                        .toList(),
                party.stream()
                        .map(it -> new Plan.Place(it, encounter.sittingOut.contains(it.id())))
                        .toList(),
                encounter.partySurprised,
                encounter.layout().orElse(null));
    }
}
