package tablewright.platform.live;

import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** This instance's open streams, by channel. */
@Singleton
class Watchers {
    private final Map<String, Set<Watcher>> byChannel = new ConcurrentHashMap<>();
    private final Set<String> newChannels = new HashSet<>();

    void add(Watcher watcher) {
        byChannel.compute(watcher.channel, (channel, known) -> {
            var all = known == null ? ConcurrentHashMap.<Watcher>newKeySet() : known;
            all.add(watcher);
            return all;
        });
        countAsNew(List.of(watcher.channel));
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

    synchronized void countAsNew(List<String> channels) {
        newChannels.addAll(channels);
    }

    /** Those that have gained a watcher since the last call. */
    synchronized List<String> takeNewChannels() {
        var taken = List.copyOf(newChannels);
        newChannels.clear();
        return taken;
    }

    List<Watcher> all() {
        return byChannel.values().stream().flatMap(Set::stream).toList();
    }
}
