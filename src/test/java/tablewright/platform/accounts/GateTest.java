package tablewright.platform.accounts;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.platform.api.Secrets;
import tablewright.testing.Person;
import tablewright.testing.Visitor;

@QuarkusTest
class GateTest {
    private final Person person = Person.create();

    @Test
    void aStrangerSignsInAndComesBackToTheSamePage() {
        var visitor = new Visitor();
        visitor.navigate()
                .get("/account?a=1&b=2")
                .then()
                .statusCode(303)
                .header("Location", "/sign-in?next=%2Faccount%3Fa%3D1%26b%3D2");
        visitor.page()
                .formParams("name", person.name(), "password", person.password(), "next", "/account?a=1&b=2")
                .post("/sign-in")
                .then()
                .header("Location", "/account?a=1&b=2");
    }

    @Test
    void aFragmentSendsItsWholePageToSignIn() {
        new Visitor()
                .htmx()
                .header("HX-Current-URL", "http://table.test/campaigns/7#top")
                .get("/campaigns/7/panels")
                .then()
                .header("HX-Redirect", "/sign-in?next=%2Fcampaigns%2F7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//elsewhere.test", "/\\elsewhere.test", "https://elsewhere.test", "/\t/elsewhere.test"})
    void signingInNeverLeadsToAnotherSite(String next) {
        person.page().queryParam("next", next).get("/sign-in").then().header("Location", "/");
    }

    @Test
    void signingInReplacesTheCookieWithAGuardedOne() {
        var visitor = new Visitor();
        visitor.navigate().get("/sign-in");
        var before = visitor.cookie();
        var cookie = visitor.signIn(person.name(), person.password()).detailedCookie(Visitor.COOKIE);
        assertThat(cookie.getValue()).isNotEqualTo(before);
        assertThat(cookie.isHttpOnly()).isTrue();
        assertThat(cookie.getSameSite()).isEqualTo("Lax");
        assertThat(cookie.isSecured()).isFalse();
    }

    @Test
    void behindAnHttpsProxyTheCookieIsSecure() {
        var answer =
                new Visitor().navigate().header("X-Forwarded-Proto", "https").get("/sign-in");

        assertThat(answer.detailedCookie(Visitor.COOKIE).isSecured()).isTrue();
    }

    @Test
    void cookiesAndTokensEachOpenOnlyTheirOwnDoor() {
        person.api().get("/api/campaigns").then().statusCode(200);
        person.page().accept("*/*").get("/api/campaigns").then().statusCode(401).header("WWW-Authenticate", "Bearer");
        given().header("Authorization", "Bearer " + person.visitor().cookie())
                .get("/api/campaigns")
                .then()
                .statusCode(401);
        person.api().redirects().follow(false).get("/account").then().statusCode(303);
        given().cookie(Visitor.COOKIE, person.token())
                .redirects()
                .follow(false)
                .get("/account")
                .then()
                .statusCode(303);
    }

    @Test
    void everyUnsafeRequestNeedsThisBrowsersCsrfToken() {
        var path = "/probes/count/" + Secrets.random();
        var browser = person.visitor();
        browser.navigate().post(path).then().statusCode(403);
        browser.navigate()
                .contentType(ContentType.JSON)
                .body("{}")
                .post(path)
                .then()
                .statusCode(403);
        browser.navigate()
                .formParam("_csrf", new Visitor().csrfToken())
                .post(path)
                .then()
                .statusCode(403);
        browser.navigate()
                .formParam("_csrf", browser.csrfToken())
                .post(path)
                .then()
                .body(equalTo("1"));
        given().formParams("name", person.name(), "password", person.password(), "_csrf", "")
                .post("/sign-in")
                .then()
                .statusCode(403);
    }
}
