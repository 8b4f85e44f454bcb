package tablewright.platform.commands;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A key that an account has used. A result of zero is stored as null. */
@Entity
class CommandKey {
    /** Of the account's id and the key together. */
    @Id
    String keyHash;

    String requestHash;

    @Nullable
    Long result;

    Instant usedAt;
}
