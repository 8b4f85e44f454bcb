package tablewright.platform.backups;

import io.quarkus.runtime.StartupEvent;
import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ContainerRequestContext;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;
import org.jboss.logging.Logger;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import tablewright.platform.api.Refusal;
import tablewright.platform.api.Restored;
import tablewright.platform.database.DatabaseKind;

/** How every instance learns that a backup has been restored: each restore leaves a new stamp in the database. */
@Singleton
public class LastRestore {
    private static final Logger LOG = Logger.getLogger(LastRestore.class);

    private final AtomicBoolean underWay = new AtomicBoolean();
    private final boolean shared = !DatabaseKind.isEmbedded();
    private final DataSource database;
    private final Event<Restored> restored;
    private volatile String stamp = "";

    LastRestore(DataSource database, Event<Restored> restored) {
        this.database = database;
        this.restored = restored;
    }

    /** Empty until the first restore. A page that was drawn under another stamp shows what is no longer there. */
    public String stamp() {
        return stamp;
    }

    void atStart(@Observes StartupEvent start) throws SQLException {
        try (var connection = database.getConnection()) {
            stamp = read(connection);
        }
    }

    /** A change is never judged by an old stamp. On MariaDB, it waits here for another instance's restore. */
    @ServerRequestFilter(priority = Priorities.AUTHENTICATION - 1)
    void beforeAChange(ContainerRequestContext request) {
        if (request.getMethod().equals("GET")) return;
        if (underWay.get()) throw busy();
        poll();
    }

    @Scheduled(every = "1s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void poll() {
        if (!shared) return;
        try (var connection = database.getConnection()) {
            if (!read(connection).equals(stamp)) catchUp(connection);
        } catch (SQLException away) {
            LOG.debug("The database is away, which the requests that need it report", away);
        }
    }

    /** Reads the stamp again under the lock, so that a slow reader cannot bring back an earlier one. */
    synchronized void catchUp(Connection connection) throws SQLException {
        String latest = read(connection);
        if (latest.equals(stamp)) return;
        stamp = latest;
        restored.fire(new Restored());
    }

    /** Turns this instance's changes away until {@link #end}. */
    void begin() {
        if (!underWay.compareAndSet(false, true)) throw busy();
    }

    void end() {
        underWay.set(false);
    }

    private static Refusal busy() {
        return Refusal.conflict("A backup is being restored, so nothing was changed. Reload the page in a moment.");
    }

    private static String read(Connection connection) throws SQLException {
        try (var query = connection.prepareStatement("SELECT stamp FROM last_restore");
                var found = query.executeQuery()) {
            return found.next() ? found.getString(1) : "";
        }
    }
}
