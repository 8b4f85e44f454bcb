package tablewright.platform;

import io.smallrye.mutiny.Multi;
import jakarta.inject.Inject;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.sse.OutboundSseEvent;
import java.util.List;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import tablewright.platform.api.Commands;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.dice.BadInput;

/** Routes that exist only in tests, to exercise the platform as a module would. */
@Path("/")
public class Probes {
    @Inject
    Commands commands;

    @Inject
    LiveUpdates live;

    public record Order(List<Line> lines) {}

    public record Line(int count) {}

    /** Counts in a channel's revision, so that the count is rolled back with its transaction. */
    @POST
    @Path("{door:api/probes|probes}/count/{channel}")
    @Produces(MediaType.TEXT_PLAIN)
    public String count(@RestPath String channel, @RestQuery boolean fail) {
        return Long.toString(commands.once(() -> commands.once(() -> {
            long count = live.bump(channel);
            if (fail) throw Refusal.conflict("Not now.");
            return count;
        })));
    }

    @GET
    @Path("probes/events/{channel}")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    public Multi<OutboundSseEvent> events(@RestPath String channel, @RestQuery long seen) {
        return live.watch(channel, seen);
    }

    @GET
    @Path("probes/silence")
    @Produces(MediaType.SERVER_SENT_EVENTS)
    public Multi<OutboundSseEvent> silence() {
        return live.whileSignedIn(Multi.createFrom().nothing());
    }

    @POST
    @Path("api/probes/order")
    @Consumes(MediaType.APPLICATION_JSON)
    public Order order(Order order) {
        return order;
    }

    @GET
    @Path("{door:api/probes|probes}/bad-input")
    public String badInput() {
        throw new BadInput("<b>2d</b> is not a roll.");
    }

    @GET
    @Path("api/probes/bug")
    public String bug() {
        throw new IllegalStateException("A planted fault, whose words must stay in the log");
    }
}
