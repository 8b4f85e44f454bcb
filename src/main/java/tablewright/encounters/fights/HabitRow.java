package tablewright.encounters.fights;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;

/** Habits that carry over from fight to fight. */
@Entity(name = "fight_habit")
class HabitRow extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    /** A character's id, or {@link KeptHabits#CREATURES}. */
    long holder;

    String habits;
}
