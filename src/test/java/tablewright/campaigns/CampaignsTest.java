package tablewright.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class CampaignsTest {
    private final Group group = Group.create();
    private final Person dm = group.dm();

    @Test
    void theApiListsOnlyTheCallersCampaigns() {
        var player = group.join();
        Group.create();
        player.api()
                .get("/api/campaigns")
                .then()
                .body("name", contains("The Salt Road"))
                .body("role", contains("PLAYER"));
        dm.api().get(group.api("")).then().body("members.name", contains(dm.name(), player.name()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/panels", "/events", "/people", "/rules"})
    void aStrangerCannotTellACampaignFromNone(String page) {
        var stranger = Person.create();
        var none = stranger.htmx().get("/campaigns/0" + page).asString();
        stranger.htmx().get(group.page(page)).then().statusCode(404).body(equalTo(none));
    }

    @Test
    void aPlayerCannotDoTheDmsWork() {
        var player = group.join();
        var other = "/people/" + group.join().accountId();
        for (var action : List.of(
                "/name",
                "/rules",
                "/people/join-link",
                other + "/role?role=DM",
                other + "/remove",
                other + "/password-link")) {
            player.htmx().post(group.page(action)).then().statusCode(403);
        }
        player.page()
                .get(group.page("/people"))
                .then()
                .statusCode(200)
                .body(not(containsString("/join/")), not(containsString("/encounters")));
    }

    @Test
    void aDoubleTapMakesOneCampaign() {
        var pages = Race.of(
                3,
                runner -> dm.htmx()
                        .header("Idempotency-Key", "tap")
                        .formParam("name", "Twice")
                        .post("/campaigns")
                        .header("HX-Redirect"));
        assertThat(pages).doesNotContainNull().containsOnly(pages.get(0));
        assertThat(Race.of(4, runner -> Group.create(dm, "standard").id())).doesNotHaveDuplicates();
        dm.api().get("/api/campaigns").then().body("size()", equalTo(6));
    }
}
