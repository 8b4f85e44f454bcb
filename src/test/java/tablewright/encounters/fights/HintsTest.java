package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.hamcrest.Matchers.containsString;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;

import io.quarkus.test.junit.QuarkusTest;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class HintsTest {
    private static String boardWhenAttacked(Tabletop table) {
        table.against(foes("orc", 1)).inOrder("Orc", "Mira").choose("Orc", "attack-0");
        return table.player.page().get("/fights/" + table.id + "/board").asString();
    }

    @Test
    void aPlayerSeesWhatToExpectUntilTheDmTurnsHintsOff() {
        var table = new Tabletop("speed");
        assertThat(boardWhenAttacked(table))
                .containsPattern("Expect \\d\\.\\d damage")
                .containsOnlyOnce("damage: best odds");
        table.command("end-fight");

        ok(table.dm
                .api()
                .body(Map.of("settings", Map.of("speed.hints", "alternative")))
                .patch(table.group.api("/rules")));

        assertThat(boardWhenAttacked(table)).contains("Defend how?").doesNotContain("Expect ", "typical attacker");
    }

    @Test
    void theDmForecastsOneAttackAgainstEachDefense() {
        var group = Group.create();
        var body = new HashMap<>(Map.of("attacker", "orc", "attack", " greataxe", "defender", "goblin"));
        String call = group.api("/forecasts/attack");

        var answer = ok(group.dm().api().body(body).post(call));

        // +5 against AC 15 hits on a 10, for 1d12+3, and a 20 rolls the die twice.
        assertThat(answer.<String>getList("defenses.defense")).containsExactly("none");
        assertThat(answer.getDouble("defenses[0].meanDamage")).isCloseTo(0.55 * 9.5 + 0.05 * 6.5, withinPercentage(1));
        group.join().api().body(body).post(call).then().statusCode(403);
        body.put("attack", "Bite");
        group.dm().api().body(body).post(call).then().statusCode(400).body("detail", containsString("Greataxe"));
        body.put("defender", "nobody");
        group.dm().api().body(body).post(call).then().statusCode(400).body("detail", containsString("\"nobody\""));
    }
}
