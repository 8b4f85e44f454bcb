package tablewright.encounters.fights;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;

/** A stored {@link Roster}. It never changes. */
@Entity(name = "fight_roster")
class RosterRow extends PanacheEntityBase {
    @Id
    String id;

    long fightId;
    String roster;
}
