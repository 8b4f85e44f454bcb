package tablewright.platform.accounts;

import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusMock;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Visitor;

@QuarkusTest
class JoiningLimitsTest {
    private final String invitation = Group.create().joinPath();
    private final Visitor visitor = new Visitor();

    /** All tests come from one address, and the others must not be turned away. */
    @BeforeEach
    void countAfresh() {
        QuarkusMock.installMockForType(new Guesses(2), Guesses.class);
    }

    @Test
    void afterTooManyWrongInvitationsEvenTheRightOneMustWait() {
        for (int guess = 0; guess < Guesses.WRONG_INVITATIONS; guess++) {
            visitor.navigate().get("/join/guess" + guess).then().statusCode(404);
        }

        visitor.navigate().get(invitation).then().statusCode(429).header("Retry-After", "300");
    }

    @Test
    void oneAddressMakesOnlySoManyAccounts() {
        for (int status : new int[] {204, 204, 429}) {
            new Visitor()
                    .htmx()
                    .formParams("name", Person.uniqueName("Robin"), "password", "long enough")
                    .post(invitation)
                    .then()
                    .statusCode(status);
        }
        visitor.navigate().get(invitation).then().body(containsString("Join The Salt Road"));
    }
}
