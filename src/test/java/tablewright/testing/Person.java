package tablewright.testing;

import static io.restassured.RestAssured.given;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.HttpServer;
import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.specification.RequestSpecification;
import java.util.Map;
import tablewright.platform.accounts.AccountFixtures;
import tablewright.platform.api.Secrets;
import tablewright.platform.api.Viewer;

/** A fresh account, signed in both ways. It is a {@link Viewer}, so tests can also hand it to beans directly. */
public record Person(long accountId, String name, String password, String token, Visitor visitor) implements Viewer {
    public static Person create() {
        return create("Person");
    }

    /** The name gets a random ending, because tests share one database. */
    public static Person create(String firstName) {
        // Quarkus sets the port only just before a test method, which is too late for a field's initializer.
        RestAssured.port = Arc.container().select(HttpServer.class).get().getPort();
        var name = uniqueName(firstName);
        var password = Secrets.random();
        long id = AccountFixtures.create(name, password);
        var visitor = new Visitor();
        visitor.signIn(name, password).then().statusCode(303);
        String token = given().contentType(ContentType.JSON)
                .body(Map.of("name", name, "password", password))
                .post("/api/tokens")
                .then()
                .statusCode(200)
                .extract()
                .path("token");
        return new Person(id, name, password, token, visitor);
    }

    public static String uniqueName(String firstName) {
        return firstName + " " + Secrets.random().substring(0, 8);
    }

    /** A JSON request with the bearer token. */
    public RequestSpecification api() {
        return Visitor.request().header("Authorization", "Bearer " + token).contentType(ContentType.JSON);
    }

    /** See {@link Visitor#page}. */
    public RequestSpecification page() {
        return visitor.page();
    }

    /** See {@link Visitor#htmx}. */
    public RequestSpecification htmx() {
        return visitor.htmx();
    }
}
