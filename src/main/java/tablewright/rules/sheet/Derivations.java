package tablewright.rules.sheet;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What rules have worked out from one sheet. There are few, and a fight asks for one at almost every step. */
final class Derivations {
    // Threads read it with no lock. At worst they see an older chain, and go on to the locked method.
    private @Nullable Known newest;

    private record Known(
            Function<Sheet, ?> derivation,
            Object value,
            @Nullable Known older) {}

    @SuppressWarnings("unchecked") // Each value was made by its own key.
    <T> T of(Function<Sheet, T> derivation, Sheet sheet) {
        var value = find(derivation);
        return (T) (value != null ? value : keep(derivation, derivation.apply(sheet)));
    }

    @SuppressWarnings("ReferenceEquality") // A derivation is a constant.
    private @Nullable Object find(Function<Sheet, ?> derivation) {
        for (var known = newest; known != null; known = known.older()) {
            if (known.derivation() == derivation) {
                return known.value();
            }
        }
        return null;
    }

    /** The first to be kept stands. It is worked out before the lock is taken, as it may ask other sheets. */
    private synchronized Object keep(Function<Sheet, ?> derivation, Object made) {
        var value = find(derivation);
        if (value == null) {
            newest = new Known(derivation, made, newest);
        }
        return value == null ? made : value;
    }
}
