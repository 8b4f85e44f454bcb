package tablewright.platform.database;

import java.io.File;
import java.sql.Connection;
import java.sql.SQLException;
import org.h2.engine.Database;
import org.h2.engine.SessionLocal;
import org.h2.jdbc.JdbcConnection;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.RandomAccessStore;

/** An open H2 database, from below SQL: whether it still works, whether its disk has room, and its unused space. */
final class EmbeddedStore {
    /** Kept free, so that a filling disk refuses changes while everything can still be read. */
    private static final long RESERVE_BYTES = 16 << 20;

    private static final int LEAST_PERCENT_USED = 50;
    private static final int STEP_BYTES = 1 << 20;

    /** H2 passes over a chunk that is larger than the step, and a long transaction writes chunks of many megabytes. */
    private static final int LONG_STEP_BYTES = 32 << 20;

    /** Rewritten pages are all in memory at once. */
    private static final int LONG_REWRITE_BYTES = 8 << 20;

    private final Database database;
    private final MVStore store;

    private EmbeddedStore(Database database) {
        this.database = database;
        this.store = database.getStore().getMvStore();
    }

    static EmbeddedStore behind(Connection connection) throws SQLException {
        return new EmbeddedStore(
                ((SessionLocal) connection.unwrap(JdbcConnection.class).getSession()).getDatabase());
    }

    /** H2 gives up after a failed write or when memory runs out, but its connections go on calling themselves valid. */
    boolean hasFailed() {
        return store.getPanicException() != null || store.isClosed();
    }

    /** Makes H2 forget a database that has failed, so that the next connection recovers the file as after a crash. */
    void releaseIfFailed() {
        if (hasFailed() && !database.isClosing()) database.shutdownImmediately();
    }

    void requireRoom() throws SQLException {
        if (!database.isPersistent()) return;
        var file = new File(store.getFileStore().getFileName());
        // A file system that cannot tell reports no space at all.
        if (file.getUsableSpace() < RESERVE_BYTES && file.getTotalSpace() > 0) {
            throw new SQLException("Less than " + (RESERVE_BYTES >> 20) + " MB is free for " + file, Outage.NO_ROOM);
        }
    }

    /** Whether the file is larger than this, and more than half of it is out of date or unused. */
    boolean isWasteful(long leastBytes) {
        return !hasFailed()
                && store.getFileStore() instanceof RandomAccessStore file
                && file.size() > leastBytes
                && Math.min(file.getChunksFillRate(), file.getFillRate()) < LEAST_PERCENT_USED;
    }

    /**
     * One step of compaction, for whoever has the writers' turn. Each commit is a chunk of the file, which is
     * kept whole for as long as one page in it is current. H2 gathers such pages only in the thread that delays
     * writes, and so never here.
     */
    void compact(boolean longStep) {
        var file = (RandomAccessStore) store.getFileStore();
        store.compact(LEAST_PERCENT_USED, longStep ? LONG_REWRITE_BYTES : STEP_BYTES);
        store.commit();
        store.sync();
        file.compactMoveChunks(LEAST_PERCENT_USED, longStep ? LONG_STEP_BYTES : STEP_BYTES, store);
    }
}
