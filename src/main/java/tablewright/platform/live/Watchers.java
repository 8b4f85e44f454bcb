package tablewright.platform.live;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** This instance's open streams, by channel. */
@Singleton
class Watchers {
    private static final int BATCH = 100;

    private final Map<String, Set<Watcher>> byChannel = new ConcurrentHashMap<>();

    void add(Watcher watcher) {
        byChannel.compute(watcher.channel, (channel, known) -> {
            var all = known == null ? ConcurrentHashMap.<Watcher>newKeySet() : known;
            all.add(watcher);
            return all;
        });
    }

    void remove(Watcher watcher) {
        byChannel.computeIfPresent(watcher.channel, (channel, all) -> {
            all.remove(watcher);
            return all.isEmpty() ? null : all;
        });
    }

    void tell(String channel, long revision) {
        byChannel.getOrDefault(channel, Set.of()).forEach(watcher -> watcher.tell(revision));
    }

    List<List<String>> channelsInBatches() {
        return inBatches(List.copyOf(byChannel.keySet()));
    }

    List<List<Watcher>> allInBatches() {
        return inBatches(all());
    }

    List<Watcher> all() {
        return byChannel.values().stream().flatMap(Set::stream).toList();
    }

    /** For queries. The time that H2 takes over a list grows with the square of its length. */
    private static <T> List<List<T>> inBatches(List<T> whole) {
        return IntStream.iterate(0, from -> from < whole.size(), from -> from + BATCH)
                .mapToObj(from -> whole.subList(from, Math.min(whole.size(), from + BATCH)))
                .toList();
    }
}
