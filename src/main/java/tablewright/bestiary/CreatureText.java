package tablewright.bestiary;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** The wording that an import brought for a creature, built-in or own. */
@Entity
class CreatureText {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    String creatureKey;

    String markdown;
}
