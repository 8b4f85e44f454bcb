package tablewright.platform.api;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the values that were used last. It suits those that are wanted for a moment and then replaced, which Caffeine,
 * favoring keys that were often used, would turn away or keep until they cost a full garbage collection.
 */
public final class Latest<K, V> {
    private final Map<K, V> byUse = new LinkedHashMap<>(16, 0.75f, true);
    private final int most;

    public Latest(int most) {
        this.most = most;
    }

    public synchronized @Nullable V get(K key) {
        return byUse.get(key);
    }

    public synchronized void put(K key, V value) {
        byUse.put(key, value);
        if (byUse.size() > most) byUse.remove(byUse.keySet().iterator().next());
    }

    public synchronized void clear() {
        byUse.clear();
    }
}
