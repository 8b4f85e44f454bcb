package tablewright.encounters.maps;

import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Lob;

/** A background image. Its bytes never change, so copies of an encounter and its fights share the row. */
@Entity
class MapImage {
    /** Random, so that it tells nothing of how many there are. */
    @Id
    String id;

    long campaignId;

    /** Whether a fight has shown it to the players. */
    boolean shown;

    @Lob
    @Column(columnDefinition = "LONGBLOB")
    byte[] jpeg;
}
