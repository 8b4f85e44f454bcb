package tablewright.rules.sheet;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Something that a rule works out once from each sheet. Make it with {@link #of} and keep it in a constant: each takes
 * a place on every sheet. The JIT compiler knows a constant record's fields, so finding it takes no lookup.
 */
public record Derivation<T>(int place, Function<Sheet, T> work) {
    static final int MOST = 128;
    private static final AtomicInteger PLACES = new AtomicInteger();

    public static <T> Derivation<T> of(Function<Sheet, T> work) {
        int place = PLACES.getAndIncrement();
        if (place >= MOST) {
            throw new IllegalStateException("A sheet has room for " + MOST + " derivations. Is each a constant?");
        }
        return new Derivation<>(place, work);
    }
}
