package tablewright.platform.backups;

import static io.restassured.RestAssured.given;

import io.restassured.http.ContentType;
import java.util.Map;
import tablewright.testing.Person;
import tablewright.testing.Visitor;

/** The owner of the server that the tests share. */
public final class Owner {
    private static final String NAME = "Owner";
    private static final String PASSWORD = "the owner's password";

    private Owner() {}

    public static Person signIn() {
        var visitor = new Visitor();
        visitor.signIn(NAME, PASSWORD).then().statusCode(303);
        String token = given().contentType(ContentType.JSON)
                .body(Map.of("name", NAME, "password", PASSWORD))
                .post("/api/tokens")
                .path("token");
        return new Person(0, NAME, PASSWORD, token, visitor);
    }
}
