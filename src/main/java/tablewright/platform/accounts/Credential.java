package tablewright.platform.accounts;

import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.JdbcTypeCode;
import org.hibernate.type.SqlTypes;
import org.jspecify.annotations.Nullable;

/** A browser's sign-in or an API token. Only the hash of its secret is kept. */
@Entity
class Credential {
    enum Kind {
        BROWSER,
        TOKEN
    }

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    long accountId;

    @Enumerated(EnumType.STRING)
    @JdbcTypeCode(SqlTypes.VARCHAR)
    Kind kind;

    String label;
    String secretHash;
    Instant createdAt;

    @Nullable
    Instant expiresAt;
}
