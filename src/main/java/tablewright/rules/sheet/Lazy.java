package tablewright.rules.sheet;

import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out when it is first wanted. Threads share it with no lock and at worst work it out twice, so
 * all that it holds must be reached through final fields.
 */
public final class Lazy<T> {
    private final Function<Lazy<T>, T> work;
    private @Nullable T value;

    public Lazy(Supplier<T> work) {
        this.work = itself -> work.get();
    }

    public T get() {
        var known = value;
        if (known == null) {
            known = workOut(work, this);
            value = known;
        }
        return known;
    }

    /**
     * All work that is done once goes through this one call, which the JIT compiler is told not to inline. Inlined, it
     * would use up the room that the compiler has for the fight around it.
     */
    public static <A, R> R workOut(Function<A, R> work, A argument) {
        return work.apply(argument);
    }
}
