package tablewright.characters.building.homebrew;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** A row of homebrew. */
@Entity
class OwnTalent {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    String talentKey;

    long version;

    /** A {@link Brew}, as JSON. */
    String entry;
}
