package tablewright.exchange.imports;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An import that waits to be confirmed, or the receipt of one that was. */
@Entity
class ImportPreview {
    @Id
    String token;

    long campaignId;

    long accountId;

    Instant madeAt;

    /** How many {@link Change}s it has. */
    int changes;

    /** A {@link Receipt}, as JSON. */
    @Nullable
    String receipt;
}
