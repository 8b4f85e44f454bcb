package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.hibernate.exception.ConstraintViolationException;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.encounters.maps.MapImages;
import tablewright.encounters.prep.TypedEncounter.TypedGroup;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Secrets;
import tablewright.rules.fight.Fight;

/** Creates and changes encounters. It tells no live channel, because players could count those changes. */
@ApplicationScoped
@Transactional
public class Encounters {
    static final int MOST_ENCOUNTERS = 1000;
    private static final int LONGEST_NAME = 80;

    @Inject
    EntityManager database;

    @Inject
    Plans plans;

    @Inject
    Refill refill;

    @Inject
    MapImages images;

    /** Returns its id. */
    public long create(Membership dm, TypedEncounter typed) {
        var name = Fields.optionalText("The name", typed.name(), LONGEST_NAME);
        var taken = namesTaken(dm);
        var encounter = add(dm, name.isEmpty() ? numbered("Encounter", taken.size() + 1, taken) : name);
        return change(dm, encounter.id, it -> refill.fill(dm, it, typed)).id();
    }

    /** Returns the id of the copy, which has the next free number after its name. */
    long copy(Membership dm, long id) {
        var original = plans.lock(dm, id);
        var stem = original.name.replaceFirst(" \\d{1,4}$", "");
        while (stem.length() > LONGEST_NAME - " 1000".length()) {
            stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
        }
        var copy = add(dm, numbered(stem.strip(), 2, namesTaken(dm)));
        copy.copyFrom(original);
        return copy.id;
    }

    Plan replace(Membership dm, long id, TypedEncounter typed) {
        return change(dm, id, encounter -> {
            if (typed.version() == null)
                throw Refusal.badInput("Send the “version” that a GET of this encounter gives.");
            if (typed.version() != encounter.version) {
                throw Refusal.conflict(
                        "This encounter was changed after you read it, so nothing was saved. Read it again.");
            }
            saveAs(encounter, typed.name());
            refill.fill(dm, encounter, typed);
        });
    }

    Plan rename(Membership dm, long id, @Nullable String name) {
        return change(dm, id, encounter -> saveAs(encounter, name));
    }

    Plan writeNotes(Membership dm, long id, @Nullable String typed, @Nullable String hashOfEdited) {
        return change(dm, id, encounter -> {
            var notes = Encounter.readNotes(typed);
            if (!notes.equals(encounter.notes) && !Secrets.hash(encounter.notes).equals(hashOfEdited)) {
                throw Refusal.conflict(
                        "These notes were changed somewhere else, so yours were not saved. Copy them, then reload the page.");
            }
            encounter.notes = notes;
        });
    }

    /** Returns the id of the group that it joined or began. */
    int addCreature(Membership dm, long id, @Nullable String typed) {
        var key = plans.hold(dm.campaignId(), typed).key();
        change(
                dm,
                id,
                encounter -> encounter
                        .plainGroupOf(key)
                        .ifPresentOrElse(
                                group -> encounter.groups.set(encounter.placeOf(group.groupId()), group.plusOne()),
                                () -> encounter.add(key, TypedGroup.PLAIN, GroupPicks.NONE)));
        return plans.lock(dm, id).plainGroupOf(key).orElseThrow().groupId();
    }

    Plan changeGroup(Membership dm, long id, int groupId, TypedGroup settings) {
        return change(dm, id, encounter -> {
            int place = encounter.placeOf(groupId);
            var group = encounter.groups.get(place);
            var typed = new HashMap<>(group.picks().values());
            typed.putAll(Objects.requireNonNullElse(settings.picks(), Map.of()));
            var picks = GroupPicks.read(typed, GroupPicks.offered(dm), List.of(group.picks()));
            encounter.groups.set(place, CreatureGroup.read(groupId, group.creature(), settings, picks));
        });
    }

    Plan removeGroup(Membership dm, long id, int groupId) {
        return change(dm, id, encounter -> encounter.groups.removeIf(group -> group.groupId() == groupId));
    }

    Plan include(Membership dm, long id, long characterId, boolean takesPart) {
        return change(dm, id, encounter -> {
            if (takesPart) encounter.sittingOut.remove(characterId);
            else refill.leaveOut(encounter, List.of(characterId));
        });
    }

    Plan surpriseParty(Membership dm, long id, boolean surprised) {
        return change(dm, id, encounter -> encounter.partySurprised = surprised);
    }

    void delete(Membership dm, long id) {
        var encounter = plans.lock(dm, id);
        database.remove(encounter);
        release(encounter.mapImage);
    }

    /** A party that has grown can put an encounter over the limit, so changes that do not add to it are let through. */
    Plan change(Membership dm, long id, Consumer<Encounter> change) {
        var encounter = plans.lock(dm, id);
        var before = plans.plan(encounter);
        var image = encounter.mapImage;
        change.accept(encounter);
        if (!Objects.equals(image, encounter.mapImage)) release(image);
        encounter.version++;
        var plan = plans.replan(encounter, before);
        if (plan.combatants() > Math.max(before.combatants(), Fight.MAX_COMBATANTS)) throw Encounter.tooMany();
        return plan;
    }

    /** Copies of an encounter share its image. */
    private void release(@Nullable String image) {
        if (image == null) return;
        long uses = database.createQuery("select count(*) from Encounter where mapImage = ?1", Long.class)
                .setParameter(1, image)
                .getSingleResult();
        if (uses == 0) images.dropUnlessShown(image);
    }

    /** In lower case. Refuses when there is no room for another encounter. */
    private List<String> namesTaken(Membership dm) {
        var taken = database.createQuery("select lowerName from Encounter where campaignId = :campaign", String.class)
                .setParameter("campaign", dm.campaignId())
                .getResultList();
        if (taken.size() >= MOST_ENCOUNTERS) {
            throw Refusal.conflict(
                    "A campaign can have at most " + MOST_ENCOUNTERS + " encounters. Delete an old one first.");
        }
        return taken;
    }

    private static String numbered(String stem, int from, List<String> taken) {
        int number = from;
        while (taken.contains(stem.toLowerCase(Locale.ROOT) + " " + number)) number++;
        return stem + " " + number;
    }

    private Encounter add(Membership dm, String name) {
        var encounter = new Encounter();
        encounter.campaignId = dm.campaignId();
        saveAs(encounter, name);
        return encounter;
    }

    private void saveAs(Encounter encounter, @Nullable String typed) {
        encounter.name = Fields.text("The name", typed, LONGEST_NAME);
        encounter.lowerName = encounter.name.toLowerCase(Locale.ROOT);
        try {
            database.persist(encounter);
            database.flush();
        } catch (ConstraintViolationException taken) {
            throw Refusal.conflict("There is already an encounter called “" + encounter.name
                    + "”. Open that one, or choose another name.");
        }
    }
}
