package tablewright.encounters.fights;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** Which combatant of a fight is which character of the campaign. */
@Entity(name = "fight_character")
class CastRow extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long fightId;
    String combatantId;
    long characterId;
}
