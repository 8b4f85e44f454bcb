package tablewright.platform.api;

import java.util.function.LongSupplier;

/** Makes a double tap or a retry apply once. */
public interface Commands {
    /**
     * Runs the work in a transaction and returns its result, usually the id of what it made. When the account has
     * already used the request's idempotency key, it returns that first result instead, or refuses if the request was
     * another. Work that fails leaves the key unused. Call it once a request, after reading the body; a call from
     * inside the work simply runs.
     */
    long once(LongSupplier work);

    /** As {@link #once}, for work with no result. */
    default void runOnce(Runnable work) {
        once(() -> {
            work.run();
            return 0;
        });
    }
}
