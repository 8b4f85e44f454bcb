package tablewright.exchange.campaigns;

import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import java.util.HashSet;
import java.util.Set;

/** Somebody who was in a campaign when it was exported, and has not come back to it on this server. */
@Entity
class VacantSeat {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;
    String name;
    boolean dm;

    @ElementCollection
    @CollectionTable(name = "vacant_seat_character", joinColumns = @JoinColumn(name = "seat_id"))
    @Column(name = "character_id", nullable = false)
    Set<Long> characters = new HashSet<>();

    /** What stands for their account in the history and the ledger. No account has a negative id. */
    long standIn() {
        return -id;
    }
}
