package tablewright.platform.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A link that sets an account's password or, when it has no account, creates the owner. */
@Entity
class OneTimeLink {
    @Id
    String secretHash;

    @Nullable
    Long accountId;

    Instant expiresAt;
}
