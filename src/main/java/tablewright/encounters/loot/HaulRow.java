package tablewright.encounters.loot;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.Table;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The loot of one run of an encounter. It changes only under the lock of the campaign's inventories. */
@Entity
@Table(name = "haul")
class HaulRow {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    @Nullable
    Long fightId;

    /** For the DM alone. */
    String name;

    /** A {@link Hoard} as JSON: what was prepared when the fight started. */
    String prepared;

    /** Null until the loot is gathered. */
    @Nullable
    Long holderId;

    /** The {@link FallenGear} that has been added, as JSON. */
    String gear;

    boolean revealed;
    boolean emptied;

    /** The holders of the characters who get no share of the coins. */
    @ElementCollection
    @CollectionTable(name = "haul_absence", joinColumns = @JoinColumn(name = "haul_id"))
    @Column(name = "holder_id", nullable = false)
    Set<Long> leftOut = new HashSet<>();

    long holder() {
        return Objects.requireNonNull(holderId);
    }
}
