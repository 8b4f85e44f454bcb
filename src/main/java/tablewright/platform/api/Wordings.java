package tablewright.platform.api;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps what has been put into words under some rules, for an hour. Both are immutable and are told apart by identity,
 * so a changed one is never taken for the old.
 */
public final class Wordings<V> {
    private final Cache<Key, V> kept;

    private static final class Key {
        private final Object subject;
        private final Object rules;

        Key(Object subject, Object rules) {
            this.subject = subject;
            this.rules = rules;
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean equals(@Nullable Object other) {
            return other instanceof Key it && it.subject == subject && it.rules == rules;
        }

        @Override
        public int hashCode() {
            return 31 * System.identityHashCode(subject) + System.identityHashCode(rules);
        }
    }

    public Wordings(int most) {
        kept = Caffeine.newBuilder()
                .maximumSize(most)
                .expireAfterAccess(Duration.ofHours(1))
                .build();
    }

    public V get(Object subject, Object rules, Supplier<V> wording) {
        return kept.get(new Key(subject, rules), key -> wording.get());
    }
}
