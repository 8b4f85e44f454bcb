package tablewright.platform.database;

import java.sql.SQLException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.h2.api.ErrorCode;
import org.h2.message.DbException;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread at a time write. That thread may open a second transaction inside its first, and unlike a lock's,
 * its turn can be ended by another thread, as happens when a transaction times out.
 */
final class WritersTurn {
    private static final int LONGEST_WAIT_SECONDS = 30;

    private final Semaphore free = new Semaphore(1, true);
    private @Nullable Thread writer;
    private int transactions;

    void take() throws SQLException {
        if (!tryTake(LONGEST_WAIT_SECONDS)) {
            throw DbException.getJdbcSQLException(ErrorCode.LOCK_TIMEOUT_1, "the database");
        }
    }

    boolean tryTake(int seconds) throws SQLException {
        if (takeAgain()) return true;
        try {
            if (!free.tryAcquire(seconds, TimeUnit.SECONDS)) return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new SQLException("Interrupted while waiting to write", e);
        }
        synchronized (this) {
            writer = Thread.currentThread();
            transactions = 1;
        }
        return true;
    }

    private synchronized boolean takeAgain() {
        if (!Thread.currentThread().equals(writer)) return false;
        transactions++;
        return true;
    }

    synchronized void release() {
        if (--transactions > 0) return;
        writer = null;
        free.release();
    }
}
