package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.hibernate.exception.ConstraintViolationException;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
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
    private static final int LONGEST_NOTES = 20_000;

    @Inject
    EntityManager database;

    @Inject
    Plans plans;

    /** Returns its id. */
    public long create(Membership dm, TypedEncounter typed) {
        var taken = database.createQuery("select lowerName from Encounter where campaignId = :campaign", String.class)
                .setParameter("campaign", dm.campaignId())
                .getResultList();
        if (taken.size() >= MOST_ENCOUNTERS) {
            throw Refusal.conflict(
                    "A campaign can have at most " + MOST_ENCOUNTERS + " encounters. Delete an old one first.");
        }
        int number = taken.size() + 1;
        while (taken.contains("encounter " + number)) number++;
        var name = Fields.optionalText("The name", typed.name(), LONGEST_NAME);
        var encounter = new Encounter();
        encounter.campaignId = dm.campaignId();
        saveAs(encounter, name.isEmpty() ? "Encounter " + number : name);
        return change(dm, encounter.id, it -> fill(it, typed)).id();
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
            fill(encounter, typed);
        });
    }

    Plan rename(Membership dm, long id, @Nullable String name) {
        return change(dm, id, encounter -> saveAs(encounter, name));
    }

    Plan writeNotes(Membership dm, long id, @Nullable String typed, @Nullable String hashOfEdited) {
        return change(dm, id, encounter -> {
            var notes = notes(typed);
            if (!notes.equals(encounter.notes) && !Secrets.hash(encounter.notes).equals(hashOfEdited)) {
                throw Refusal.conflict(
                        "These notes were changed somewhere else, so yours were not saved. Copy them, then reload the page.");
            }
            encounter.notes = notes;
        });
    }

    /** Returns the id of the group that it joined or began. */
    int addCreature(Membership dm, long id, @Nullable String typed) {
        var key = plans.creature(dm.campaignId(), typed).key();
        change(
                dm,
                id,
                encounter -> encounter
                        .plainGroupOf(key)
                        .ifPresentOrElse(
                                group -> encounter.groups.set(encounter.placeOf(group.groupId()), group.plusOne()),
                                () -> encounter.add(key, new TypedGroup(key, null, null, false, null))));
        return plans.lock(dm, id).plainGroupOf(key).orElseThrow().groupId();
    }

    Plan changeGroup(Membership dm, long id, int groupId, TypedGroup settings) {
        return change(dm, id, encounter -> {
            int place = encounter.placeOf(groupId);
            encounter.groups.set(
                    place,
                    CreatureGroup.read(groupId, encounter.groups.get(place).creature(), settings));
        });
    }

    Plan removeGroup(Membership dm, long id, int groupId) {
        return change(dm, id, encounter -> encounter.groups.removeIf(group -> group.groupId() == groupId));
    }

    Plan include(Membership dm, long id, long characterId, boolean takesPart) {
        return change(dm, id, encounter -> {
            if (takesPart) encounter.sittingOut.remove(characterId);
            else leaveOut(encounter, List.of(characterId));
        });
    }

    void delete(Membership dm, long id) {
        database.remove(plans.lock(dm, id));
    }

    /** A party that has grown can put an encounter over the limit, so changes that do not add to it are let through. */
    private Plan change(Membership dm, long id, Consumer<Encounter> change) {
        var encounter = plans.lock(dm, id);
        int before = plans.plan(encounter).combatants();
        change.accept(encounter);
        encounter.version++;
        var plan = plans.plan(encounter);
        if (plan.combatants() > Math.max(before, Fight.MAX_COMBATANTS)) throw tooMany();
        return plan;
    }

    private void fill(Encounter encounter, TypedEncounter typed) {
        var groups = Objects.requireNonNullElse(typed.groups(), List.<TypedGroup>of());
        if (groups.size() > Fight.MAX_COMBATANTS) throw tooMany();
        encounter.notes = notes(typed.notes());
        encounter.groups.clear();
        for (var group : groups) {
            if (group == null) throw Refusal.badInput("Each of the groups must be an object.");
            encounter.add(plans.creature(encounter.campaignId, group.creature()).key(), group);
        }
        encounter.sittingOut.clear();
        leaveOut(encounter, Objects.requireNonNullElse(typed.sittingOut(), List.of()));
    }

    private void leaveOut(Encounter encounter, List<Long> characterIds) {
        var known = plans.plan(encounter).party().stream()
                .map(it -> it.character().id())
                .collect(Collectors.toSet());
        for (var id : characterIds) {
            if (!known.contains(id)) throw Refusal.badInput("This campaign has no character with the id " + id + ".");
        }
        encounter.sittingOut.addAll(characterIds);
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

    private static String notes(@Nullable String typed) {
        return Fields.paragraphs("The text of the notes", typed, LONGEST_NOTES);
    }

    private static Refusal tooMany() {
        return Refusal.badInput(
                "A fight can have at most " + Fight.MAX_COMBATANTS + " combatants, the characters included.");
    }
}
