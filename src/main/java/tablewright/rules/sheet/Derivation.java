package tablewright.rules.sheet;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Something that a rule works out once from each sheet. Keep it in a constant: each takes a place on every sheet. */
public final class Derivation<T> {
    static final int MOST = 128;
    private static final AtomicInteger PLACES = new AtomicInteger();

    final int place;
    final Function<Sheet, T> work;

    private Derivation(int place, Function<Sheet, T> work) {
        this.place = place;
        this.work = work;
    }

    public static <T> Derivation<T> of(Function<Sheet, T> work) {
        int place = PLACES.getAndIncrement();
        if (place >= MOST) {
            throw new IllegalStateException("A sheet has room for " + MOST + " derivations. Is each a constant?");
        }
        return new Derivation<>(place, work);
    }
}
