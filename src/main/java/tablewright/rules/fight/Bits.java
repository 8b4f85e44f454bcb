package tablewright.rules.fight;

import java.util.Collection;
import java.util.List;

/** Sets of an enum's constants as the bits of a number, which is never stored. */
@SuppressWarnings("EnumOrdinal")
public final class Bits {
    public static final long ALL = -1L;

    private Bits() {}

    /** For arrays by constant too: an EnumMap takes twice as long, at the engine's busiest calls. */
    static int place(Enum<?> constant) {
        return constant.ordinal();
    }

    public static long of(Enum<?> constant) {
        return 1L << constant.ordinal();
    }

    public static long of(Collection<? extends Enum<?>> constants) {
        long bits = 0;
        if (!constants.isEmpty()) {
            for (var constant : constants) {
                bits |= of(constant);
            }
        }
        return bits;
    }

    public static long ofEach(Enum<?>... constants) {
        return of(List.of(constants));
    }

    public static boolean has(long bits, Enum<?> constant) {
        return (bits & (1L << constant.ordinal())) != 0;
    }
}
