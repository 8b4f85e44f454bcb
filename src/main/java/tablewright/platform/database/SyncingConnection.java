package tablewright.platform.database;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Makes an H2 connection safe against crashes. H2 never syncs a commit by itself, so this does, before a commit that
 * wrote anything returns. H2 also saves its tables one by one, and can so save half of another transaction that is
 * under way; therefore a transaction waits for its {@link WritersTurn} before its first write. Once the database has
 * failed, its connections are no longer valid, and the next new one opens the file again.
 */
final class SyncingConnection implements InvocationHandler {
    /** H2 takes {@code ./data} but not {@code data}. */
    private static final String BARE_RELATIVE_PATH = "^jdbc:h2:file:(?![/\\\\~]|[A-Za-z]:)";

    private static final Pattern ONLY_READS = Pattern.compile("(?is)\\s*select\\b(?!.*\\bfor update\\b)");
    private static final WritersTurn TURN = new WritersTurn();
    private static final AtomicBoolean WRITTEN_SINCE_STEP = new AtomicBoolean();
    private static final Map<String, EmbeddedStore> LAST_OPENED = new ConcurrentHashMap<>();

    private final Connection h2;
    private final EmbeddedStore store;
    private final AtomicBoolean hasTurn = new AtomicBoolean();

    private SyncingConnection(Connection h2, EmbeddedStore store) {
        this.h2 = h2;
        this.store = store;
    }

    static synchronized Connection open(String url, Properties info) throws SQLException {
        var last = LAST_OPENED.get(url);
        if (last != null) last.releaseIfFailed();
        var h2 = new org.h2.Driver().connect(url.replaceFirst(BARE_RELATIVE_PATH, "$0./"), info);
        var store = EmbeddedStore.behind(h2);
        LAST_OPENED.put(url, store);
        return (Connection) Proxy.newProxyInstance(
                Connection.class.getClassLoader(), new Class<?>[] {Connection.class}, new SyncingConnection(h2, store));
    }

    /**
     * Takes a step of compaction, if the file is larger than this and needs one, unless a long write is under way. The
     * step is a long one if nobody has written since the last.
     */
    static void compact(Connection connection, long leastBytes) throws SQLException {
        var store = EmbeddedStore.behind(connection);
        boolean quiet = !WRITTEN_SINCE_STEP.getAndSet(false);
        if (!store.isWasteful(leastBytes) || !TURN.tryTake(1)) return;
        try {
            store.compact(quiet);
        } finally {
            TURN.release();
        }
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments) throws Throwable {
        var name = method.getName();
        if (name.equals("isValid") && store.hasFailed()) return false;
        if (arguments != null && name.equals("prepareStatement")) awaitTurnFor((String) arguments[0]);
        try {
            boolean mustSync = name.equals("commit") && hasUncommittedChanges();
            var result = method.invoke(h2, arguments);
            if (mustSync) sync();
            return result;
        } catch (InvocationTargetException e) {
            throw Objects.requireNonNullElse(e.getCause(), e);
        } finally {
            if (endsTransaction(name, arguments) && hasTurn.getAndSet(false)) TURN.release();
        }
    }

    private void awaitTurnFor(String sql) throws SQLException {
        if (hasTurn.get() || h2.getAutoCommit() || ONLY_READS.matcher(sql).lookingAt()) return;
        store.requireRoom();
        TURN.take();
        hasTurn.set(true);
    }

    private static boolean endsTransaction(String method, Object @Nullable [] arguments) {
        return switch (method) {
            case "commit", "close", "abort" -> true;
            case "rollback" -> arguments == null;
            case "setAutoCommit" -> arguments != null && (Boolean) arguments[0];
            default -> false;
        };
    }

    private boolean hasUncommittedChanges() throws SQLException {
        try (var statement = h2.prepareStatement("SELECT TRANSACTION_ID() IS NOT NULL");
                var result = statement.executeQuery()) {
            return result.next() && result.getBoolean(1);
        }
    }

    private void sync() throws SQLException {
        WRITTEN_SINCE_STEP.set(true);
        try (var statement = h2.createStatement()) {
            statement.execute("CHECKPOINT SYNC");
        }
    }
}
