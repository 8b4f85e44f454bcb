package tablewright.equipment.inventory;

import jakarta.persistence.Entity;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One trade, made of {@link Posting}s. Nothing in it ever changes but {@code reversed}. */
@Entity
class LedgerLine {
    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long campaignId;

    @Nullable
    Long accountId;

    Instant writtenAt;
    String reason;

    @Nullable
    Long reverses;

    boolean reversed;
}
