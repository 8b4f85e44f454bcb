package tablewright.encounters.prep;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderBy;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hibernate.annotations.BatchSize;
import org.jspecify.annotations.Nullable;
import tablewright.encounters.loot.Hoard;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Fight;

/** A prepared encounter. Every change first locks this row. */
@Entity
class Encounter {
    private static final int LONGEST_NOTES = 20_000;

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;
    String name;

    /** Unique in its campaign. */
    String lowerName;

    String notes = "";

    /** Counts every change. */
    long version;

    int lastGroupId;
    boolean partySurprised;

    /** A {@link Layout} as JSON. */
    @Nullable
    String mapLayout;

    /** The layout's image again, where a query can find it. */
    @Nullable
    String mapImage;

    /** A {@link Hoard} as JSON. */
    String loot = StoredJson.write(Hoard.EMPTY);

    @ElementCollection
    @CollectionTable(name = "encounter_group", joinColumns = @JoinColumn(name = "encounter_id"))
    @OrderBy("groupId")
    @BatchSize(size = 100)
    List<CreatureGroup> groups = new ArrayList<>();

    /** Storing who is absent lets characters made later take part without another edit. */
    @ElementCollection
    @CollectionTable(name = "encounter_absence", joinColumns = @JoinColumn(name = "encounter_id"))
    @Column(name = "character_id", nullable = false)
    @BatchSize(size = 100)
    Set<Long> sittingOut = new HashSet<>();

    CreatureGroup add(String creature, TypedEncounter.TypedGroup settings, GroupPicks picks) {
        var group = CreatureGroup.read(++lastGroupId, creature, settings, picks);
        groups.add(group);
        return group;
    }

    Optional<Layout> layout() {
        return Optional.ofNullable(mapLayout).map(json -> StoredJson.read(json, Layout.class));
    }

    void lay(@Nullable Layout layout) {
        var backdrop = layout == null ? null : layout.backdrop();
        mapLayout = layout == null ? null : StoredJson.write(layout);
        mapImage = backdrop == null ? null : backdrop.image();
    }

    Hoard loot() {
        return StoredJson.read(loot, Hoard.class);
    }

    void keep(Hoard hoard) {
        loot = StoredJson.write(hoard);
    }

    /** All of it but its name. */
    void copyFrom(Encounter original) {
        notes = original.notes;
        lastGroupId = original.lastGroupId;
        partySurprised = original.partySurprised;
        mapLayout = original.mapLayout;
        mapImage = original.mapImage;
        loot = original.loot;
        groups.addAll(original.groups);
        sittingOut.addAll(original.sittingOut);
    }

    /** The group that takes one more of this creature, if there is one. */
    Optional<CreatureGroup> plainGroupOf(String creature) {
        return groups.stream().filter(group -> group.takes(creature)).findFirst();
    }

    int placeOf(int groupId) {
        return IntStream.range(0, groups.size())
                .filter(place -> groups.get(place).groupId() == groupId)
                .findFirst()
                .orElseThrow(Encounter::noSuchGroup);
    }

    static String readNotes(@Nullable String typed) {
        return Fields.paragraphs("The text of the notes", typed, LONGEST_NOTES);
    }

    static Refusal tooMany() {
        return Refusal.badInput(
                "A fight can have at most " + Fight.MAX_COMBATANTS + " combatants, the characters included.");
    }

    static Refusal noMap() {
        return Refusal.notFound("This encounter has no map. Add one in the encounter builder.");
    }

    static Refusal noSuchGroup() {
        return Refusal.notFound("That group is no longer in this encounter. Reload the page.");
    }
}
