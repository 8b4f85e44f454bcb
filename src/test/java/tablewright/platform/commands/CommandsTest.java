package tablewright.platform.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tablewright.platform.api.Secrets;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class CommandsTest {
    private final Person person = Person.create();
    private final String counter = "/probes/count/" + Secrets.random();

    @Inject
    EntityManager database;

    @Inject
    OldKeys oldKeys;

    @Test
    void aRepeatedKeyGetsTheFirstResult() {
        assertThat(Stream.of("a", "a", "b", "a", "c")
                        .map(key -> send(person, key, counter).asString()))
                .containsExactly("1", "1", "2", "1", "3");
    }

    @Test
    void twinsThatArriveTogetherApplyOnce() {
        assertThat(Race.of(8, runner -> send(person, "twin", counter).asString()))
                .containsOnly("1");
        assertThat(Race.of(4, runner -> send(person, "key " + runner, counter).asString()))
                .containsExactlyInAnyOrder("2", "3", "4", "5");
    }

    @Test
    void aPlainFormCarriesItsKeyInAField() {
        for (int tap = 0; tap < 2; tap++)
            person.page().formParam("_key", "tap").post(counter).then().body(equalTo("1"));
        person.page().post(counter).then().body(equalTo("2"));
    }

    @Test
    void aKeyBelongsToOneAccountAndOnePath() {
        send(person, "a", counter);
        send(Person.create(), "a", counter).then().body(equalTo("2"));
        send(person, "a", counter + "x").then().statusCode(409).body("detail", containsString("Idempotency-Key"));
    }

    @Test
    void aKeyThatIsReusedWithAnotherBodyFormOrQueryIsRefused() {
        Function<String, Response> json = body -> person.api()
                .header("Idempotency-Key", "a")
                .body(Map.of("name", body, "preset", "standard"))
                .post("/api/campaigns");
        int first = json.apply("North").then().statusCode(200).extract().path("id");
        json.apply("South").then().statusCode(409).body("detail", containsString("Idempotency-Key"));
        json.apply("North").then().body("id", equalTo(first));

        Function<String, Response> form = amount ->
                person.page().formParams("_key", "b", "amount", amount).post(counter);
        form.apply("1").then().body(equalTo("1"));
        form.apply("2").then().statusCode(409).body(containsString("already saved"));

        send(person, "c", counter + "?fail=false").then().body(equalTo("2"));
        send(person, "c", counter).then().statusCode(409);
    }

    @Test
    void aRefusedCommandLeavesItsKeyUnusedAndNothingApplied() {
        assertThat(Race.of(
                        4, runner -> send(person, "a", counter + "?fail=true").statusCode()))
                .containsOnly(409);
        send(person, "a", counter).then().body(equalTo("1"));
    }

    @Test
    void onlyOldKeysArePruned() {
        send(person, "old", counter);
        QuarkusTransaction.requiringNew()
                .run(() -> database.createQuery("update CommandKey set usedAt = ?1 where keyHash = ?2")
                        .setParameter(1, Instant.now().minus(Duration.ofDays(8)))
                        .setParameter(2, Secrets.hash(person.accountId() + " old"))
                        .executeUpdate());
        send(person, "new", counter);
        oldKeys.prune();
        send(person, "new", counter).then().body(equalTo("2"));
        send(person, "old", counter).then().body(equalTo("3"));
    }

    private static Response send(Person sender, String key, String path) {
        return sender.api().header("Idempotency-Key", key).post("/api" + path);
    }
}
