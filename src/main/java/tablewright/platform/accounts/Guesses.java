package tablewright.platform.accounts;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import tablewright.platform.api.Refusal;

/** Limits attempts to sign in and to join. It counts by network address, so nobody can lock out another device. */
@ApplicationScoped
class Guesses {
    static final int WRONG_INVITATIONS = 30;

    private static final int PER_NAME = 10;
    private static final int PER_ADDRESS = 100;
    private static final Duration WINDOW = Duration.ofMinutes(5);

    private final Cache<String, AtomicInteger> counts =
            Caffeine.newBuilder().expireAfterWrite(WINDOW).maximumSize(100_000).build();

    private final int mostSignUps;

    /** The usual limit fills a campaign from one Wi-Fi. */
    Guesses(@ConfigProperty(name = "tablewright.sign-ups", defaultValue = "100") int mostSignUps) {
        this.mostSignUps = mostSignUps;
    }

    /** Makes the attempt, in which an empty result is a wrong guess, unless there have been too many. */
    <T> Optional<T> attempt(String address, String nameKey, Supplier<Optional<T>> check) {
        var fromAddress = counter(address);
        var atName = counter(address + " " + nameKey);
        // One at a time, or a burst would get in before its first failure was counted.
        synchronized (fromAddress) {
            if (atName.get() >= PER_NAME || fromAddress.get() >= PER_ADDRESS) {
                throw tooMany("wrong passwords");
            }
            var result = check.get();
            if (result.isPresent()) {
                atName.set(0);
            } else {
                atName.incrementAndGet();
                fromAddress.incrementAndGet();
            }
            return result;
        }
    }

    /** Looks an invitation up, unless too many from this address have led nowhere. */
    <T> Optional<T> followInvitation(String address, Supplier<Optional<T>> lookUp) {
        var wrong = counter("invitations from " + address);
        if (wrong.get() >= WRONG_INVITATIONS) throw tooMany("wrong invitations");
        var found = lookUp.get();
        if (found.isEmpty()) wrong.incrementAndGet();
        return found;
    }

    /** Those that fail count too, because each tells whether a name is taken. */
    void countSignUp(String address) {
        if (counter("sign-ups from " + address).incrementAndGet() > mostSignUps) throw tooMany("new accounts");
    }

    /** Lets somebody who has just been given a new password use it at once. */
    void forgive(String address, String nameKey) {
        counts.invalidate(address + " " + nameKey);
    }

    private AtomicInteger counter(String key) {
        return counts.get(key, unused -> new AtomicInteger());
    }

    private static Refusal tooMany(String what) {
        return Refusal.tooOften("Too many " + what + ". Wait " + WINDOW.toMinutes() + " minutes and try again.");
    }
}
