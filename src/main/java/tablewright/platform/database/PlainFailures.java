package tablewright.platform.database;

import io.quarkus.logging.LoggingFilter;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumMap;
import java.util.Map;
import java.util.logging.Filter;
import java.util.logging.LogRecord;

/**
 * Puts one paragraph in the place of a stack trace where the cause is known and lies outside the program. An outage
 * fails every request and timer, so it is reported once in a while and not by each.
 */
@LoggingFilter(name = "plain-failures")
public final class PlainFailures implements Filter {
    private static final Duration QUIET = Duration.ofSeconds(30);

    private final Map<Outage, Instant> reported = new EnumMap<>(Outage.class);

    @Override
    public boolean isLoggable(LogRecord line) {
        var failure = line.getThrown();
        if (failure == null) return true;
        if (String.valueOf(line.getMessage()).startsWith("Failed to start application")) {
            StartFailures.explain(failure).ifPresent(why -> reword(line, "Tablewright cannot start. " + why));
            return true;
        }
        var outage = Outage.of(failure).orElse(null);
        if (outage == null) return true;
        var telling = Outage.causes(failure).stream().filter(cause -> Outage.shownBy(cause) == outage);
        reword(
                line,
                outage.advice + " (" + StartFailures.reason(telling.findFirst().orElseThrow()) + ")");
        return isDue(outage, line.getInstant());
    }

    private synchronized boolean isDue(Outage outage, Instant now) {
        if (now.isBefore(reported.getOrDefault(outage, Instant.EPOCH).plus(QUIET))) return false;
        reported.put(outage, now);
        return true;
    }

    private static void reword(LogRecord line, String text) {
        line.setMessage(text);
        line.setParameters(null);
        line.setThrown(null);
    }
}
