package tablewright.platform.database;

import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.h2.api.ErrorCode;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStoreException;
import org.jspecify.annotations.Nullable;

/** A failure that is no fault in the program and that passes by itself, or once the host has seen to it. */
public enum Outage {
    DISK_FULL(
            "The server's disk is full, so changes cannot be saved. Everything saved earlier is safe. Ask the host to"
                    + " make room, and try again.",
            "The disk is full, or cannot be written to. Changes are refused until there is room again; nothing is"
                    + " damaged, and no restart is needed."),
    OUT_OF_MEMORY(
            "The server ran out of memory. Everything saved earlier is safe. Try again.",
            "The server ran out of memory and gave up a request. If this happens again, start it with a larger heap,"
                    + " such as -Xmx512m."),
    UNREACHABLE(
            "The server cannot reach its database just now. Everything saved earlier is safe. Try again in a moment.",
            "The database is not answering. Requests are refused until it is back; no restart is needed."),
    BUSY(
            "The server is too busy to answer. Try again in a moment.",
            "Requests have waited too long for the database. It is overloaded, or has stopped answering.");

    /** The SQL state of a write that we refuse ourselves, for want of room. */
    static final String NO_ROOM = "53100";

    private static final Set<Integer> MARIADB_FULL = Set.of(1021, 1114);
    private static final Set<Integer> MARIADB_STOPPING = Set.of(1053, 1927);
    private static final Set<Integer> H2_CLOSED =
            Set.of(ErrorCode.DATABASE_IS_CLOSED, ErrorCode.DATABASE_CALLED_AT_SHUTDOWN);
    private static final Pattern NO_SPACE =
            Pattern.compile("No space left|not enough space|Disk quota exceeded|File too large");

    private final String message;
    final String advice;

    Outage(String message, String advice) {
        this.message = message;
        this.advice = advice;
    }

    /** For the person whose request it stopped. */
    public String message() {
        return message;
    }

    /** One outage leads to others, so of all that show in the failure, this is the first in the order above. */
    public static Optional<Outage> of(Throwable failure) {
        return causes(failure).stream()
                .flatMap(cause -> Stream.ofNullable(shownBy(cause)))
                .min(Comparator.naturalOrder());
    }

    /** A transaction that could not commit keeps the reason among its suppressed exceptions. */
    static List<Throwable> causes(Throwable failure) {
        var found = new ArrayList<>(List.of(failure));
        var seen = Collections.newSetFromMap(new IdentityHashMap<Throwable, Boolean>());
        for (int i = 0; i < found.size(); i++) {
            Stream.concat(
                            Stream.ofNullable(found.get(i).getCause()),
                            Stream.of(found.get(i).getSuppressed()))
                    .filter(seen::add)
                    .forEach(found::add);
        }
        return found;
    }

    static @Nullable Outage shownBy(Throwable cause) {
        String text = String.valueOf(cause.getMessage());
        if (cause instanceof OutOfMemoryError) return OUT_OF_MEMORY;
        if (cause instanceof IOException) return NO_SPACE.matcher(text).find() ? DISK_FULL : null;
        if (cause instanceof MVStoreException store) {
            if (store.getErrorCode() == DataUtils.ERROR_WRITING_FAILED) return DISK_FULL;
            return store.getErrorCode() == DataUtils.ERROR_CLOSED ? UNREACHABLE : null;
        }
        if (!(cause instanceof SQLException sql)) return null;
        String state = String.valueOf(sql.getSQLState());
        int code = sql.getErrorCode();
        if (state.equals(NO_ROOM) || MARIADB_FULL.contains(code)) return DISK_FULL;
        if (state.startsWith("08") || MARIADB_STOPPING.contains(code) || H2_CLOSED.contains(code)) return UNREACHABLE;
        // The pool's own exceptions have neither a state nor a code.
        if (text.equals("Connection is closed") || text.startsWith("Failed to enlist")) return UNREACHABLE;
        return text.contains("acquisition timeout") ? BUSY : null;
    }
}
