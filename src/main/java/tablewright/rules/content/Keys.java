package tablewright.rules.content;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the keys and labels of {@link Keyed} constants, which pages and stored figures ask for by the thousand. */
final class Keys {
    private static final Map<String, String> BY_NAME = new ConcurrentHashMap<>();
    private static final Map<String, String> LABELS = new ConcurrentHashMap<>();
    private static final ClassValue<Map<String, Keyed>> CONSTANTS = new ClassValue<>() {
        @Override
        protected Map<String, Keyed> computeValue(Class<?> type) {
            var byKey = new HashMap<String, Keyed>();
            for (var constant : type.asSubclass(Keyed.class).getEnumConstants()) {
                byKey.putIfAbsent(constant.key(), constant);
            }
            return byKey;
        }
    };

    private Keys() {}

    static String of(String name) {
        var key = BY_NAME.get(name);
        return key != null
                ? key
                : BY_NAME.computeIfAbsent(
                        name, it -> it.toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    static String labelOf(String name) {
        return LABELS.computeIfAbsent(
                name, it -> it.charAt(0) + of(it).substring(1).replace('-', ' '));
    }

    /** The one with exactly this key. */
    static <E extends Enum<E> & Keyed> @Nullable E constant(Class<E> type, String key) {
        return type.cast(CONSTANTS.get(type).get(key));
    }
}
