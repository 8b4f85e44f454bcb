package tablewright.platform;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OperatingTest {
    @Test
    void readinessAsksTheDatabaseAndLivenessDoesNot() {
        given().get("/q/health/ready").then().statusCode(200).body("checks[0].name", containsString("Database"));
        given().get("/q/health/live").then().statusCode(200).body("checks.size()", equalTo(0));
    }

    @Test
    void theApiReferenceHasNoInlineScriptAndLoadsOnlyFromThisServer() {
        var page = Jsoup.parse(given().get("/q/swagger-ui").asString());
        assertThat(page.select("script"))
                .hasSize(2)
                .allMatch(script -> script.data().isEmpty());
        for (var file : page.select("script, link")) {
            var path = file.attr("src") + file.attr("href");
            assertThat(path).matches("/\\w.*");
            given().head(path).then().statusCode(200);
        }
    }
}
