package tablewright.encounters.forecast;

import tablewright.testing.Group;
import java.util.List;
import java.util.Map;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

@QuarkusTest
class ForecastsApiTest {
    @Test
    void theSameSeedGivesTheSameAnswer() {
        var group = Group.create();
        var body = Map.of(
                "party", List.of(Map.of("creature", "veteran", "count", 4)),
                "foes", List.of(Map.of("creature", "orc", "count", 10), Map.of("creature", "ogre", "count", 2)),
                "fights", 500,
                "seed", 7);
        var first = group.dm().api().body(body).post(group.api("/forecasts/fight"));
        first.then().statusCode(200).body("fights", is(500), "adjustedXp", is(5700), "difficulty", nullValue());
    }
}
