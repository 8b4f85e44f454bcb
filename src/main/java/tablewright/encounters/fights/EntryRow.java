package tablewright.encounters.fights;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** A stored {@link Entry}. Its lines never change; undo only marks it and appends a notice. */
@Entity(name = "fight_entry")
class EntryRow extends PanacheEntityBase {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long fightId;
    int roundNumber;
    String cause;
    int formatVersion;

    @Nullable
    String stateBefore;

    String logLines;
    int lineCount;
    int publicLineCount;
    boolean undone;
}
