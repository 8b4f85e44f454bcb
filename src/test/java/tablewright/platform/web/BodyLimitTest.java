package tablewright.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.Socket;
import java.util.Scanner;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class BodyLimitTest {
    private static final String TOO_LARGE = "The request is too large: the limit is 2 MB.";
    private static final String THREE_MEGABYTES = "a".repeat(3 << 20);

    @Test
    void anOrdinaryRouteNamesItsLimitWhateverItsPathEndsIn() {
        var group = Group.create();

        group.dm()
                .api()
                .body(THREE_MEGABYTES)
                .patch(group.api("/items/upload"))
                .then()
                .statusCode(413)
                .body("detail", is(TOO_LARGE));
        group.dm()
                .htmx()
                .formParam("text", THREE_MEGABYTES)
                .post(group.page("/journal"))
                .then()
                .statusCode(413)
                .body(is(TOO_LARGE));
    }

    @Test
    void aBodyOfUnstatedLengthIsCountedAsItArrives() throws IOException {
        var body = "{\"name\":\"" + "a".repeat((2 << 20) + 20_000);
        var request = "POST /api/tokens HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
                + "Transfer-Encoding: chunked\r\n\r\n" + Integer.toHexString(body.length()) + "\r\n" + body + "\r\n";
        try (var socket = new Socket("localhost", RestAssured.port)) {
            socket.setSoTimeout(30_000);
            socket.getOutputStream().write(request.getBytes(UTF_8));

            assertThat(new Scanner(socket.getInputStream(), UTF_8).nextLine()).contains(" 413 ");
        }
    }
}
