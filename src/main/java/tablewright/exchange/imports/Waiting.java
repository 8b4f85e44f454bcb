package tablewright.exchange.imports;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import tablewright.campaigns.api.Membership;
import tablewright.platform.api.Refusal;

/** Previews that wait to be confirmed. They are in memory only, and the oldest give way when there is no room. */
@ApplicationScoped
class Waiting {
    private static final int MOST_KILOBYTES = 60_000;
    private static final int LEAST_KILOBYTES = 200;

    private record Key(long campaignId, long accountId, String token) {}

    private final Map<Key, Preview> previews = new LinkedHashMap<>();

    synchronized String keep(Membership member, Preview preview) {
        String token = UUID.randomUUID().toString();
        makeRoomFor(kilobytes(preview));
        previews.put(new Key(member.campaignId(), member.accountId(), token), preview);
        return token;
    }

    /** Runs the work on a member's own preview, one request at a time. */
    <T> T with(Membership member, String token, Function<Preview, T> work) {
        var preview = find(new Key(member.campaignId(), member.accountId(), token));
        synchronized (preview) {
            return work.apply(preview);
        }
    }

    private synchronized Preview find(Key key) {
        var preview = previews.get(key);
        if (preview == null) throw Refusal.notFound("This preview is no longer held. Import the file again.");
        return preview;
    }

    synchronized void makeRoomFor(long kilobytes) {
        var oldest = previews.values().iterator();
        while (oldest.hasNext()
                && kilobytes
                                + previews.values().stream()
                                        .mapToLong(Waiting::kilobytes)
                                        .sum()
                        > MOST_KILOBYTES) {
            oldest.next();
            oldest.remove();
        }
    }

    private static long kilobytes(Preview preview) {
        return LEAST_KILOBYTES + preview.kilobytes;
    }
}
