package tablewright.platform.live;

import java.util.concurrent.ConcurrentHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

import jakarta.inject.Singleton;

/** This instance's open streams, by channel. */
@Singleton
class Watchers {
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

    List<String> channels() {
        return List.copyOf(byChannel.keySet());
    }

    List<Watcher> all() {
        return byChannel.values().stream().flatMap(Set::stream).toList();
    }
}
