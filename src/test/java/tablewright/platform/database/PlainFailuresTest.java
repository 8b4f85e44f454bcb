package tablewright.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.transaction.RollbackException;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import org.junit.jupiter.api.Test;

class PlainFailuresTest {
    private final PlainFailures filter = new PlainFailures();

    @Test
    void anOutageIsOneLineEveryHalfMinute() {
        var away = new RuntimeException("select secret", new SQLException("Connection refused", "08000"));
        var first = line("GET / failed", away, 0);
        assertThat(filter.isLoggable(first)).isTrue();
        assertThat(first.getThrown()).isNull();
        assertThat(first.getMessage())
                .startsWith("The database is not answering")
                .endsWith("(Connection refused)");
        assertThat(filter.isLoggable(line("GET / failed", away, 29))).isFalse();
        assertThat(filter.isLoggable(line("GET / failed", away, 30))).isTrue();
    }

    @Test
    void aFullDiskIsFoundBehindAFailedCommitAndWhatFollowedFromIt() {
        var commit = new RollbackException();
        commit.addSuppressed(new SQLException("Connection is closed"));
        commit.addSuppressed(new RuntimeException(new IOException("No space left on device")));
        assertThat(Outage.of(commit)).contains(Outage.DISK_FULL);
    }

    @Test
    void aFaultInTheProgramKeepsItsStackTrace() {
        var fault = new RuntimeException(new SQLException("Unknown column", "42S22", 1054));
        for (var message : List.of("GET / failed", "GET / failed", "Failed to start application")) {
            var line = line(message, fault, 0);
            assertThat(filter.isLoggable(line)).isTrue();
            assertThat(line.getThrown()).isSameAs(fault);
        }
    }

    @Test
    void aWrongSettingStopsTheStartWithItsOwnWords() {
        var line = line(
                "Failed to start application",
                new RuntimeException(new IllegalStateException("Set TABLEWRIGHT_X.")),
                0);
        filter.isLoggable(line);
        assertThat(line.getMessage()).isEqualTo("Tablewright cannot start. Set TABLEWRIGHT_X.");
    }

    private static LogRecord line(String message, Throwable failure, int second) {
        var line = new LogRecord(Level.SEVERE, message);
        line.setThrown(failure);
        line.setInstant(Instant.parse("2030-01-01T00:00:00Z").plusSeconds(second));
        return line;
    }
}
