package tablewright.rules.sheet;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A {@link Lazy} value for each of so many places, from 0. */
public final class LazyRow<T> {
    private final Function<Integer, T> work;
    private final @Nullable Object[] values;

    public LazyRow(int size, Function<Integer, T> work) {
        this.work = work;
        this.values = new Object[size];
    }

    public boolean has(int place) {
        return place >= 0 && place < values.length;
    }

    @SuppressWarnings("unchecked") // Only its own work fills it.
    public T get(int place) {
        var known = values[place];
        if (known == null) {
            known = Lazy.workOut(work, place);
            values[place] = known;
        }
        return (T) known;
    }
}
