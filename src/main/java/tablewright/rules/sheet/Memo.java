package tablewright.rules.sheet;

import java.util.IdentityHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values that are worked out once and kept by the identity of their keys. Threads share it, and read with no lock. */
public final class Memo<K, V> {
    private final int most;

    // At worst a reader sees an older map, and goes on to the locked method.
    private Known<K, V> known = new Known<>(new IdentityHashMap<>(0));

    /** Its field is final, so whoever sees it sees the whole map. */
    private record Known<K, V>(IdentityHashMap<K, V> values) {}

    /** For keys of which there are only so many, such as constants. */
    public Memo() {
        this(Integer.MAX_VALUE);
    }

    /** It stops growing at so many keys. */
    public Memo(int most) {
        this.most = most;
    }

    public @Nullable V find(K key) {
        return known.values().get(key);
    }

    /** {@code work} is called as {@link Lazy#workOut} says. */
    public V get(K key, Function<K, V> work) {
        var value = find(key);
        return value != null ? value : keep(key, Lazy.workOut(work, key));
    }

    /** The first to be kept stands. The value is worked out before the lock is taken, as it may ask other memos. */
    public V keep(K key, V made) {
        return known.values().size() < most ? add(key, made) : made;
    }

    private synchronized V add(K key, V made) {
        var earlier = find(key);
        if (earlier == null) {
            var more = new IdentityHashMap<>(known.values());
            more.put(key, made);
            known = new Known<>(more);
        }
        return earlier == null ? made : earlier;
    }
}
