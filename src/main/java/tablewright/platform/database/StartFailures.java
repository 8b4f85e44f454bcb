package tablewright.platform.database;

import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.flywaydb.core.api.exception.FlywayValidateException;
import org.flywaydb.core.internal.exception.FlywayMigrateException;
import org.h2.api.ErrorCode;
import org.h2.jdbc.JdbcException;
import org.jspecify.annotations.Nullable;

/** Says in one paragraph why the server could not start, and what the host can do about it. */
final class StartFailures {
    private static final Set<Integer> MARIADB_REFUSES = Set.of(1044, 1045, 1049, 1130, 1698);

    private StartFailures() {}

    /** Empty for a fault in the program, which needs its stack trace. */
    static Optional<String> explain(Throwable failure) {
        var causes = Outage.causes(failure);
        return causes.stream()
                .flatMap(cause -> Stream.ofNullable(explainOne(cause)))
                .findFirst()
                .or(() -> causes.stream()
                        .filter(FlywayMigrateException.class::isInstance)
                        .findFirst()
                        .map(cause -> "Upgrading the database failed: " + reason(cause) + ". Put that right and start"
                                + " again, and the upgrade goes on where it stopped."));
    }

    private static @Nullable String explainOne(Throwable cause) {
        String text = String.valueOf(cause.getMessage());
        if (cause.getCause() == null && text.contains("TABLEWRIGHT_")) return text;
        if (cause instanceof FlywayValidateException) return mismatch(text);
        var outage = Outage.shownBy(cause);
        if (outage == Outage.DISK_FULL) {
            return "The disk is full, or cannot be written to: " + reason(cause) + ". Make room and start again.";
        }
        if (!(cause instanceof SQLException sql)) return null;
        if (sql instanceof JdbcException) return embedded(sql);
        if (MARIADB_REFUSES.contains(sql.getErrorCode())) {
            return "MariaDB refuses the connection: " + reason(sql) + ". Check TABLEWRIGHT_DB_URL,"
                    + " TABLEWRIGHT_DB_USER and TABLEWRIGHT_DB_PASSWORD, and that the database has been created.";
        }
        if (outage == Outage.UNREACHABLE) {
            return "MariaDB is not answering: " + reason(sql) + ". Check that it is running, and that"
                    + " TABLEWRIGHT_DB_URL names its host and port.";
        }
        return null;
    }

    private static String mismatch(String report) {
        return (report.contains("not resolved locally")
                        ? "This database was last used by a newer version of Tablewright."
                        : "This database was made by a different build of Tablewright.")
                + " Nothing in it has been changed. Start that version, or restore a backup that this one made.";
    }

    private static @Nullable String embedded(SQLException failure) {
        return switch (failure.getErrorCode()) {
            case ErrorCode.DATABASE_ALREADY_OPEN_1 ->
                "Another process is using the database in the data folder, probably a Tablewright that is still"
                        + " running. Use or stop that one, or give this one another folder in TABLEWRIGHT_DATA.";
            case ErrorCode.FILE_VERSION_ERROR_1 ->
                "The database in the data folder was written by a newer version of Tablewright. Nothing in it has"
                        + " been changed. Start that version.";
            case ErrorCode.FILE_CORRUPTED_1 ->
                "The file db.mv.db in the data folder is damaged. Move it to a safe place, and restore a backup.";
            case ErrorCode.FILE_CREATION_FAILED_1,
                    ErrorCode.DATABASE_IS_READ_ONLY,
                    ErrorCode.IO_EXCEPTION_1,
                    ErrorCode.IO_EXCEPTION_2 ->
                "The database in the data folder cannot be read or written: " + reason(failure) + ". Check"
                        + " TABLEWRIGHT_DATA, that this user may write there, and that the disk has room.";
            default -> null;
        };
    }

    /** The first line of the innermost cause. Drivers put the statement, and so its values, on later ones. */
    static String reason(Throwable failure) {
        var innermost = failure;
        while (innermost.getCause() != null) innermost = innermost.getCause();
        var text = Objects.requireNonNullElse(
                innermost.getMessage(), innermost.getClass().getSimpleName());
        return text.lines().findFirst().orElse("").replaceFirst("(; SQL statement:|\\.)$", "");
    }
}
