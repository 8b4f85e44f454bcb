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
import tablewright.platform.api.Refusal;

/** A prepared encounter. Every change first locks this row. */
@Entity
class Encounter {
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

    void add(String creature, TypedEncounter.TypedGroup settings) {
        groups.add(CreatureGroup.read(++lastGroupId, creature, settings));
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

    static Refusal noSuchGroup() {
        return Refusal.notFound("That group is no longer in this encounter. Reload the page.");
    }
}
