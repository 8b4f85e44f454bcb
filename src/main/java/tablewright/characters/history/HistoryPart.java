package tablewright.characters.history;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import org.jspecify.annotations.Nullable;

/** One character's part in an entry, with what it changed as two {@link Snapshot}s. */
@Entity(name = "history_part")
class HistoryPart {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long entryId;

    long characterId;

    /** Null where nothing changed. */
    @Nullable
    String was;

    @Nullable
    String became;
}
