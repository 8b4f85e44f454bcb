package tablewright.platform.web;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.platform.api.Secrets;
import tablewright.testing.Html;
import tablewright.testing.Person;

@QuarkusTest
class ResponsesTest {
    private final Person person = Person.create();

    @Test
    void aRefusalTakesTheShapeThatItsRequestNeeds() {
        assertProblem(person.api().get("/api/probes/bad-input"), 400, "<b>2d</b> is not a roll.");
        person.htmx()
                .get("/probes/bad-input")
                .then()
                .statusCode(400)
                .contentType("text/plain")
                .body(equalTo("<b>2d</b> is not a roll."));
        person.page()
                .get("/probes/bad-input")
                .then()
                .statusCode(400)
                .contentType("text/html")
                .body(containsString("&lt;b&gt;2d&lt;/b&gt; is not a roll."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"lines": [{"count": "many"}]}        | “lines[0].count” must be a whole number
            {"lines": [{"count": 1.5}]}           | “lines[0].count” must be a whole number
            {"lines": [{"count": 99999999999}]}   | “lines[0].count” has a value that cannot be used
            {"lines": 3}                          | “lines” must be a list
            {"lines": [{"count": 1,}]}            | line 1, column
            {"lines": []} {}                      | not a valid JSON object
            []                                    | not a valid JSON object
            null                                  | needs a JSON object
            ''                                    | needs a JSON object
            """)
    void malformedJsonIsExplained(String body, String explanation) {
        assertProblem(person.api().body(body).post("/api/probes/order"), 400, explanation);
    }

    @Test
    void theFrameworksOwnRefusalsAreProblemDocumentsToo() {
        assertProblem(person.api().get("/api/nothing"), 404, "nothing at this address");
        assertProblem(person.api().get("/api/campaigns/abc"), 404, "nothing at this address");
        assertProblem(person.api().delete("/api/probes/order"), 405, "method");
        assertProblem(person.api().contentType("text/plain").body("x").post("/api/probes/order"), 415, "Content-Type");
        person.page().get("/nothing").then().statusCode(404).body(containsString("<h1>Not found</h1>"));
    }

    @Test
    void aFaultKeepsItsDetailsToItself() {
        var response = person.api().get("/api/probes/bug");
        assertProblem(response, 500, "went wrong");
        assertThat(response.asString()).doesNotContain("planted");
    }

    @Test
    void aFaultIsLoggedWithoutTheSecretInItsPath() {
        assertThat(ErrorResponses.withoutSecrets("/tv/" + Secrets.random() + "/screen"))
                .isEqualTo("/tv/…/screen");
    }

    @Test
    void pagesAreLockedDownCompressedAndNeverStored() {
        person.page()
                .get("/account")
                .then()
                .header("Content-Security-Policy", startsWith("default-src 'self';"))
                .header("Content-Security-Policy", not(containsString("unsafe")))
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "same-origin")
                .header("Content-Encoding", "gzip")
                .header("Cache-Control", "no-store");
    }

    @Test
    void theSamePageRendersTheSameBytes() {
        assertThat(person.page().get("/account").asString())
                .isEqualTo(person.page().get("/account").asString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"/platform/page.css", "/webjars/htmx.org/dist/htmx.min.js"})
    void aStaticFileIsKeptOnlyUnderItsCurrentAddress(String path) {
        var current = Html.find(person.page().get("/account").asString(), "\"(" + path + "\\?v=\\w+)");
        given().get(current)
                .then()
                .statusCode(200)
                .header("Content-Encoding", "gzip")
                .header("Cache-Control", containsString("immutable"));
        given().get(path).then().statusCode(200).header("Cache-Control", "no-cache");
    }

    @Test
    void openApiDescribesTheApiAndNoPages() {
        Map<String, Object> paths = given().get("/q/openapi?format=json").path("paths");
        assertThat(paths.keySet()).contains("/api/tokens", "/api/campaigns").allMatch(path -> path.startsWith("/api/"));
    }

    private static void assertProblem(Response response, int status, String detail) {
        response.then()
                .statusCode(status)
                .contentType("application/problem+json")
                .body("status", equalTo(status))
                .body("detail", containsString(detail));
    }
}
