package tablewright.platform.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.http.HttpClosedException;
import java.io.IOException;
import java.net.SocketException;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

/** Only a status of 500 or more is logged. */
class ProblemTest {
    private static int statusOf(Throwable failure) {
        return Problem.of(failure).status();
    }

    @Test
    void aCallerWhoIsCutOffIsNoFaultOfTheServer() {
        assertThat(statusOf(new IOException(new HttpClosedException("Connection was closed"))))
                .isEqualTo(400);
        assertThat(statusOf(new IOException(new SocketException("Connection reset"))))
                .isEqualTo(400);
        assertThat(statusOf(new IOException("Request too large"))).isEqualTo(413);
    }

    @Test
    void aLostDatabaseOrFileStillIs() {
        assertThat(statusOf(new SQLException("Socket error", "08000", new SocketException("Connection reset"))))
                .isEqualTo(503);
        assertThat(statusOf(new IOException("Input/output error"))).isEqualTo(500);
    }
}
