package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.hamcrest.Matchers.containsString;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;

import io.quarkus.test.junit.QuarkusTest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;

@QuarkusTest
class HintsTest {
    private static final Pattern HINT = Pattern.compile("Expect [\\d.]+ damage(: best odds)?");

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

    /** The hints on the player's page and in the player's JSON, against a Medium brute whose bite is this. */
    private static List<String> hintsAgainst(Tabletop table, int toHit, String damage, int hitPoints) {
        var bite = Map.of("toHit", toHit, "reach", 5, "damage", damage);
        var entry = Map.of("name", "Brute", "hitPoints", hitPoints, "attacks", Map.of("Bite", bite));
        String key = ok(table.dm
                        .api()
                        .body(Map.of("copyOf", "wolf", "entry", entry))
                        .post(table.group.api("/creatures")))
                .getString("key");
        table.against(foes(key, 1)).inOrder("Brute", "Mira").choose("Brute", "attack-0");
        String shown = table.player.page().get("/fights/" + table.id + "/board").asString()
                + table.player.api().get(table.api()).asString();
        return HINT.matcher(shown).results().map(MatchResult::group).toList();
    }

    @Test
    void aCreaturesSecretFiguresChangeNoHintThatAPlayerGets() {
        assertThat(hintsAgainst(new Tabletop("speed"), 2, "1d4 piercing", 5))
                .hasSizeGreaterThan(4)
                .isEqualTo(hintsAgainst(new Tabletop("speed"), 15, "6d12+9 piercing", 300));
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
