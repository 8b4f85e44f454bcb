package tablewright.campaigns;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Campaigns;
import tablewright.testing.Group;
import tablewright.testing.Race;

@QuarkusTest
class RulesPageTest {
    private final Group group = Group.create();

    @Inject
    Campaigns campaigns;

    @Inject
    CampaignObserver observer;

    @Test
    void aCampaignStartsWithItsPreset() {
        var speed = Group.create(group.dm(), " Speed ");
        speed.dm()
                .api()
                .get(speed.api(""))
                .then()
                .body("rules.defense", equalTo("speed"))
                .body("rules.turns", equalTo("5e"));
        speed.join()
                .page()
                .get(speed.page("/rules"))
                .then()
                .body(containsString("Speed Variant"), not(containsString("<form")));
        speed.dm()
                .api()
                .body(Map.of("name", "X", "preset", "fast"))
                .post("/api/campaigns")
                .then()
                .statusCode(400)
                .body("detail", containsString("standard, speed"));
    }

    @Test
    void choicesAreSavedTogether() {
        save(0, Map.of("defense", "speed", "armor", "speed", "shields", "speed", "turns", "revised"))
                .then()
                .statusCode(200);
        assertThat(stored())
                .isEqualTo(Map.of("defense", "speed", "armor", "speed", "shields", "speed", "turns", "revised"));
    }

    @Test
    void aClashOrAnUnknownOptionIsExplainedAndNothingIsSaved() {
        save(0, Map.of("armor", "speed", "turns", "revised"))
                .then()
                .statusCode(400)
                .body(containsString("Armor (Speed Variant) does not work with Defense"));
        save(0, Map.of("turns", "speed")).then().statusCode(400).body(containsString("Turn structure has no option"));
        assertThat(stored()).isEmpty();
    }

    @Test
    void ofTwoEditorsTheSecondIsTold() {
        var topics = List.of("turns", "criticals");
        assertThat(Race.of(
                        2,
                        editor -> save(0, Map.of(topics.get(editor), "revised")).statusCode()))
                .containsExactlyInAnyOrder(200, 409);
        assertThat(stored()).hasSize(1);
    }

    @Test
    void savingTheSameChoicesTwiceIsNoConflict() {
        assertThat(Race.of(2, tap -> save(0, Map.of("turns", "revised")).statusCode()))
                .containsOnly(200);
    }

    @Test
    void anotherModuleCanRefuseAChange() {
        observer.freezeRules(group.id());
        save(0, Map.of("turns", "revised")).then().statusCode(409).body(equalTo("Not in mid-fight."));
        assertThat(stored()).isEmpty();
    }

    private Response save(long version, Map<String, String> choices) {
        return group.dm()
                .htmx()
                .formParam("version", version)
                .formParams(choices)
                .post(group.page("/rules"));
    }

    private Map<String, String> stored() {
        return campaigns.dmOf(group.dm(), group.id()).rules().options();
    }
}
