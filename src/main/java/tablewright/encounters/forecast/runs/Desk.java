package tablewright.encounters.forecast.runs;

import jakarta.annotation.PreDestroy;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import tablewright.platform.api.Refusal;

/** Admits forecasts, so many at a time, and keeps them out of the way of live fights. */
@ApplicationScoped
public class Desk {
    static final int MOST_AT_ONCE = 32;
    static final int MOST_OF_ONE_ACCOUNT = 12;

    private static final Pattern LIVE_FIGHT = Pattern.compile("(/api)?/fights/(?!\\d+/forecast).*");

    private final Crew crew = new Crew(Runtime.getRuntime().availableProcessors());
    private final List<Long> admitted = new ArrayList<>();

    /** The caller closes it. Its work is given up once it is no longer {@code wanted}. */
    public synchronized Sitting open(long accountId, Duration time, BooleanSupplier wanted) {
        if (admitted.size() >= MOST_AT_ONCE || Collections.frequency(admitted, accountId) >= MOST_OF_ONE_ACCOUNT) {
            throw Refusal.tooOften("Too many forecasts are running. Try again when one has finished.");
        }
        admitted.add(accountId);
        return new Sitting(crew, time, wanted, () -> release(accountId));
    }

    private synchronized void release(Long accountId) {
        admitted.remove(accountId);
    }

    @ServerRequestFilter(preMatching = true)
    void noticeLiveFights(ContainerRequestContext request) {
        if (LIVE_FIGHT.matcher(request.getUriInfo().getPath()).matches()) crew.giveWay();
    }

    @PreDestroy
    void close() {
        crew.close();
    }
}
