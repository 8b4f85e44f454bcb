package tablewright.platform.accounts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.elytron.security.common.BcryptUtil;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Refusal;

/** The rules for passwords, and their bcrypt hashes. */
@Singleton
class Passwords {
    static final int SHORTEST = 8;
    /** Bcrypt ignores whatever follows. */
    private static final int MOST_BYTES = 72;

    private final int cost;

    Passwords(@ConfigProperty(name = "tablewright.bcrypt-cost") int cost) {
        this.cost = cost;
    }

    String hashNew(@Nullable String password) {
        if (password == null || password.strip().length() < SHORTEST) {
            throw Refusal.badInput("The password needs at least " + SHORTEST + " characters.");
        }
        return hash(password);
    }

    String hash(String password) {
        if (!fits(password)) {
            throw Refusal.badInput("The password is too long: the limit is " + MOST_BYTES
                    + " characters, fewer with accents or emoji.");
        }
        return BcryptUtil.bcryptHash(password, cost);
    }

    boolean matches(@Nullable String password, String hash) {
        return password != null && !password.isEmpty() && fits(password) && BcryptUtil.matches(password, hash);
    }

    private static boolean fits(String password) {
        return password.getBytes(UTF_8).length <= MOST_BYTES;
    }
}
