package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The previews that this server has worked out. The oldest give way when there is no room. */
@ApplicationScoped
class PreviewCache {
    private static final int MOST_KILOBYTES = 60_000;
    private static final int LEAST_KILOBYTES = 200;

    private final Map<String, Preview> previews = new LinkedHashMap<>();

    synchronized void put(String token, Preview preview) {
        makeRoomFor(kilobytes(preview));
        previews.put(token, preview);
    }

    synchronized Optional<Preview> find(String token) {
        return Optional.ofNullable(previews.get(token));
    }

    synchronized void forget(String token) {
        previews.remove(token);
    }

    synchronized void makeRoomFor(long kilobytes) {
        long held =
                previews.values().stream().mapToLong(PreviewCache::kilobytes).sum();
        for (var oldest = previews.values().iterator(); oldest.hasNext() && held + kilobytes > MOST_KILOBYTES; ) {
            held -= kilobytes(oldest.next());
            oldest.remove();
        }
    }

    private static long kilobytes(Preview preview) {
        return LEAST_KILOBYTES + preview.kilobytes;
    }
}
