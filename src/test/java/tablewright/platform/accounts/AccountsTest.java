package tablewright.platform.accounts;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.Secrets;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;
import tablewright.testing.Visitor;

@QuarkusTest
class AccountsTest {
    private final Person person = Person.create("Zoë");

    @Inject
    EntityManager database;

    @Inject
    FirstStart firstStart;

    @Inject
    OneTimeLinks links;

    @Test
    void aNameIsRecognizedHoweverItIsTyped() {
        var typed =
                " " + Normalizer.normalize(person.name(), Normalizer.Form.NFD).toUpperCase(Locale.ROOT) + " ";
        new Visitor().signIn(typed, person.password()).then().statusCode(303);
    }

    @Test
    void tenWrongPasswordsCloseBothDoorsForThatName() {
        var statuses = Race.of(14, runner -> tokenStatus(person.name(), "wrong " + runner));
        assertThat(statuses).filteredOn(status -> status == 401).hasSize(10);
        assertThat(tokenStatus(person.name(), person.password())).isEqualTo(429);
        new Visitor()
                .signIn(person.name(), person.password())
                .then()
                .statusCode(429)
                .header("Retry-After", "300");
        assertThat(tokenStatus("Owner", "the owner's password")).isEqualTo(200);
    }

    @Test
    void signingOutEndsTheSignInOnTheServer() {
        person.page().post("/sign-out").then().statusCode(303);
        person.visitor().navigate().get("/account").then().statusCode(303);
    }

    @Test
    void anExpiredSignInNoLongerWorks() {
        QuarkusTransaction.requiringNew()
                .run(() -> database.createQuery("update Credential set expiresAt = createdAt where accountId = ?1")
                        .setParameter(1, person.accountId())
                        .executeUpdate());
        person.visitor().navigate().get("/account").then().statusCode(303);
    }

    @Test
    void aNewPasswordRevokesEverythingElse() {
        var phone = new Visitor();
        phone.signIn(person.name(), person.password());
        person.htmx()
                .formParams("current", "not it", "password", "a new password")
                .post("/account/password")
                .then()
                .statusCode(400);
        person.htmx()
                .formParams("current", person.password(), "password", "é".repeat(40))
                .post("/account/password")
                .then()
                .body(containsString("too long"));
        person.htmx()
                .formParams("current", person.password(), "password", "a new password")
                .post("/account/password")
                .then()
                .statusCode(204);

        person.page().get("/account").then().statusCode(200);
        phone.navigate().get("/account").then().statusCode(303);
        person.api().get("/api/campaigns").then().statusCode(401);
        assertThat(tokenStatus(person.name(), person.password())).isEqualTo(401);
        assertThat(tokenStatus(person.name(), "a new password")).isEqualTo(200);
    }

    @Test
    void aTokenIsShownOnceAndOnlyItsOwnerCanRevokeIt() {
        var card = person.htmx()
                .formParam("label", "Dice bot")
                .post("/account/tokens")
                .asString();
        var token = Html.find(card, "readonly value=\"(\\w+)\"");
        var revoke = Html.find(card, "hx-post=\"([^\"]+)\" aria-label=\"Revoke Dice bot");
        person.page().get("/account").then().body(containsString("Dice bot"), not(containsString(token)));

        Person.create().htmx().post(revoke);
        given().header("Authorization", "Bearer " + token)
                .get("/api/campaigns")
                .then()
                .statusCode(200);
        person.htmx().post(revoke);
        given().header("Authorization", "Bearer " + token)
                .get("/api/campaigns")
                .then()
                .statusCode(401);
    }

    @Test
    void theDatabaseHoldsNoSecrets() {
        assertThat(database.createQuery("select secretHash from Credential where accountId = ?1", String.class)
                        .setParameter(1, person.accountId())
                        .getResultList())
                .hasSize(2)
                .doesNotContain(person.token(), person.visitor().cookie());
        assertThat(database.find(Account.class, person.accountId()).passwordHash)
                .startsWith("$2a$");
    }

    @Test
    void theHostResetsAnyPasswordFromTheConsole() {
        var link = Html.find(firstStart.greeting(Optional.of(person.name())), "(/password/\\w+)");
        new Visitor()
                .page()
                .formParam("password", "from the console")
                .post(link)
                .then()
                .statusCode(303);
        assertThat(tokenStatus(person.name(), "from the console")).isEqualTo(200);
        assertThat(firstStart.greeting(Optional.of("nobody at all"))).contains("The owner is Owner");
    }

    @Test
    void theSetUpLinkMakesExactlyOneOwner() {
        long owner = database.createQuery("select id from Account where owner = true", Long.class)
                .getSingleResult();
        makeOwner(null);
        try {
            new Visitor().navigate().get("/sign-in").then().body(containsString("one-time link"));
            new Visitor().navigate().get("/setup/" + Secrets.random()).then().statusCode(404);
            var printed =
                    List.of(Html.find(firstStart.greeting(Optional.empty()), "(/setup/\\w+)"), links.issueSetup());
            new Visitor().navigate().get(printed.get(0)).then().body(containsString("Create my account"));
            var statuses = Race.of(
                    4,
                    runner -> new Visitor()
                            .page()
                            .formParams("name", Person.uniqueName("Host"), "password", "long enough")
                            .post(printed.get(runner % 2))
                            .statusCode());
            assertThat(statuses).containsOnlyOnce(303).isSubsetOf(303, 404, 409);
        } finally {
            makeOwner(null);
            makeOwner(owner);
        }
    }

    private void makeOwner(Long accountId) {
        QuarkusTransaction.requiringNew().run(() -> {
            if (accountId == null)
                database.createQuery("update Account set owner = null where owner = true")
                        .executeUpdate();
            else database.find(Account.class, accountId).owner = true;
        });
    }

    private static int tokenStatus(String name, String password) {
        return given().contentType(ContentType.JSON)
                .body(Map.of("name", name, "password", password))
                .post("/api/tokens")
                .statusCode();
    }
}
