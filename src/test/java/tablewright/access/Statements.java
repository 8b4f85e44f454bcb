package tablewright.access;

import io.quarkus.arc.Arc;
import io.quarkus.hibernate.orm.PersistenceUnitExtension;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.resource.jdbc.spi.StatementInspector;

/** Notes the SQL that is run for a {@link Participant}'s requests, and none of the scheduler's or of other tests'. */
@Singleton
@PersistenceUnitExtension
public class Statements implements StatementInspector {
    private static final long serialVersionUID = 1;
    private static final List<String> RUN = new ArrayList<>();

    @Inject
    transient CurrentVertxRequest current;

    /** Those since the last call. */
    static synchronized List<String> take() {
        var taken = List.copyOf(RUN);
        RUN.clear();
        return taken;
    }

    private static synchronized void note(String sql) {
        RUN.add(sql);
    }

    @Override
    public String inspect(String sql) {
        var http = Arc.container().requestContext().isActive() ? current.getCurrent() : null;
        if (http != null && Participant.AGENT.equals(http.request().getHeader("User-Agent"))) note(sql);
        return sql;
    }
}
