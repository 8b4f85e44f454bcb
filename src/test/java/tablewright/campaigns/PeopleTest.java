package tablewright.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.MemberRemoved;
import tablewright.testing.EventStream;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;
import tablewright.testing.Visitor;

@QuarkusTest
class PeopleTest {
    private final Group group = Group.create();
    private final Person dm = group.dm();

    @Inject
    CampaignObserver observer;

    @Test
    void ofTwoNewcomersWithOneNameOneGetsIt() {
        var name = Person.uniqueName("Robin");
        var invitation = group.joinPath();
        var statuses = Race.of(
                2,
                runner -> new Visitor()
                        .htmx()
                        .formParams(
                                "name", runner == 0 ? name : name.toUpperCase(Locale.ROOT), "password", "long enough")
                        .post(invitation)
                        .statusCode());
        assertThat(statuses).containsExactlyInAnyOrder(204, 409);
        dm.api().get(group.api("")).then().body("members.size()", equalTo(2));
    }

    @Test
    void joiningTwiceChangesNothing() {
        var player = Person.create();
        Race.of(3, runner -> group.join(player));
        group.join(dm);
        dm.api().get(group.api("")).then().body("members.role", contains("DM", "PLAYER"));
    }

    @Test
    void aResetLinkLetsNobodyElseIn() {
        var old = group.joinPath();
        dm.htmx().post(group.page("/people/join-link"));
        Person.create().htmx().post(old).then().statusCode(404).body(containsString("Ask your DM"));
        new Visitor().navigate().get(group.joinPath()).then().body(containsString("Join The Salt Road"));
    }

    @Test
    void removingPlayersEndsTheirStreamsAndSignsOutThoseWithNoOtherCampaign() throws Exception {
        var player = group.join();
        var elsewhere = Group.create();
        var visitor = group.join(elsewhere.dm());

        try (var players = new EventStream(player, group.page("/events"));
                var visitors = new EventStream(visitor, group.page("/events"))) {
            act(dm, player, "remove").then().statusCode(204);
            act(dm, visitor, "remove").then().statusCode(204);
            players.awaitEnd();
            visitors.awaitEnd();
        }

        player.api().get("/api/campaigns").then().statusCode(401);
        player.visitor().navigate().get("/").then().header("Location", "/sign-in");
        visitor.api().get(group.api("")).then().statusCode(404);
        visitor.page().get(group.page("/events")).then().statusCode(404);
        visitor.api().get(elsewhere.api("")).then().statusCode(200);
        assertThat(observer.removals()).contains(new MemberRemoved(group.id(), player.accountId()));
    }

    @Test
    void aSecondDmCannotOustTheFounder() {
        var second = group.join();
        act(dm, second, "role?role=DM").then().statusCode(204);
        act(second, dm, "role?role=PLAYER").then().statusCode(409);
        act(second, dm, "remove").then().statusCode(409);
        act(second, dm, "password-link").then().statusCode(403);
    }

    @Test
    void aPasswordLinkWorksOnceAndSignsThePlayerOutElsewhere() {
        var player = group.join();
        var link = passwordLink(player);
        var phone = new Visitor();
        phone.navigate().get(link).then().body(containsString(player.name()));
        phone.htmx().formParam("password", "short").post(link).then().statusCode(400);
        phone.htmx().formParam("password", "remembered now").post(link).then().statusCode(204);

        phone.page().get(group.page("")).then().statusCode(200);
        player.api().get(group.api("")).then().statusCode(401);
        new Visitor()
                .htmx()
                .formParam("password", "a second time")
                .post(link)
                .then()
                .statusCode(404);
    }

    @Test
    void aDmCannotTakeOverAnAccountThatReachesFurtherThanTheirOwn() {
        act(dm, Group.create().join(group.join()), "password-link").then().statusCode(403);
        act(dm, group.join(Group.create().dm()), "password-link").then().statusCode(403);
        act(dm, Person.create(), "password-link").then().statusCode(404);
        act(dm, Group.create(dm, "standard").join(group.join()), "password-link")
                .then()
                .statusCode(200);
    }

    @Test
    void aDmCannotTakeOverTheOwner() {
        var owner = new Visitor();
        owner.signIn("Owner", "the owner's password");
        owner.page().post(group.joinPath());
        long ownerId = dm.api().get(group.api("")).jsonPath().getLong("members[1].accountId");
        dm.htmx()
                .post(group.page("/people/" + ownerId + "/password-link"))
                .then()
                .statusCode(403);
    }

    @Test
    void aLinkKeptForLaterDiesWhenTheAccountGainsRights() {
        var player = group.join();
        var link = passwordLink(player);
        Group.create().join(player);
        new Visitor().navigate().get(link).then().statusCode(404);
    }

    private String passwordLink(Person player) {
        return Html.find(act(dm, player, "password-link").asString(), "(/password/\\w+)");
    }

    private Response act(Person actor, Person target, String action) {
        return actor.htmx().post(group.page("/people/" + target.accountId() + "/" + action));
    }
}
