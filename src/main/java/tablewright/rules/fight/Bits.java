package tablewright.rules.fight;

import java.util.Collection;

/** Sets of an enum's constants as the bits of a number, which is never stored. */
final class Bits {
    private Bits() {}

    @SuppressWarnings("EnumOrdinal")
    static long of(Enum<?> constant) {
        return 1L << constant.ordinal();
    }

    static long of(Collection<? extends Enum<?>> constants) {
        long bits = 0;
        if (!constants.isEmpty()) {
            for (var constant : constants) {
                bits |= of(constant);
            }
        }
        return bits;
    }

    static boolean has(long bits, Enum<?> constant) {
        return (bits & of(constant)) != 0;
    }
}
