package tablewright.platform.live;

import jakarta.transaction.Status;
import jakarta.transaction.Synchronization;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The channels that one transaction has locked. Once it has committed, the watchers of those it bumped are told. */
final class HeldChannels implements Synchronization {
    final Set<String> locked = new HashSet<>();
    final Map<String, Long> bumped = new HashMap<>();
    final List<Runnable> beforeTelling = new ArrayList<>();
    private final Watchers watchers;

    HeldChannels(Watchers watchers) {
        this.watchers = watchers;
    }

    @Override
    public void beforeCompletion() {}

    @Override
    public void afterCompletion(int status) {
        if (status != Status.STATUS_COMMITTED) return;
        beforeTelling.forEach(Runnable::run);
        bumped.forEach(watchers::tell);
    }
}
