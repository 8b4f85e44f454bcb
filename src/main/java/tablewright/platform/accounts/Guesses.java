package tablewright.platform.accounts;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import tablewright.platform.api.Refusal;

/** Limits wrong passwords. It counts by network address, so nobody can lock a person out from another device. */
@Singleton
class Guesses {
    private static final int PER_NAME = 10;
    private static final int PER_ADDRESS = 100;
    private static final Duration WINDOW = Duration.ofMinutes(5);

    private final Cache<String, AtomicInteger> failures =
            Caffeine.newBuilder().expireAfterWrite(WINDOW).maximumSize(100_000).build();

    /** Makes the attempt, in which an empty result is a wrong guess, unless there have been too many. */
    <T> Optional<T> attempt(String address, String nameKey, Supplier<Optional<T>> check) {
        var fromAddress = failures.get(address, unused -> new AtomicInteger());
        var atName = failures.get(address + " " + nameKey, unused -> new AtomicInteger());
        // One at a time, or a burst would get in before its first failure was counted.
        synchronized (fromAddress) {
            if (atName.get() >= PER_NAME || fromAddress.get() >= PER_ADDRESS) {
                throw Refusal.tooOften(
                        "Too many wrong passwords. Wait " + WINDOW.toMinutes() + " minutes and try again.");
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

    /** Lets somebody who has just been given a new password use it at once. */
    void forgive(String address, String nameKey) {
        failures.invalidate(address + " " + nameKey);
    }
}
