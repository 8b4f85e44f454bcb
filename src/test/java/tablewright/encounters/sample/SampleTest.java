package tablewright.encounters.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.rules.content.StatBlock;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class SampleTest {
    @Inject
    Characters characters;

    @Test
    void aDoubleClickMakesOneCampaign() {
        var dm = Person.create();

        var homes = Race.of(
                3,
                i -> dm.htmx()
                        .header("Idempotency-Key", "click")
                        .post("/sample")
                        .header("HX-Redirect"));

        assertThat(homes).containsOnly(homes.get(0));
        dm.api().get("/api/campaigns").then().body("$", hasSize(1));
        dm.api()
                .get("/api" + homes.get(0) + "/encounters")
                .then()
                .body("$", hasSize(2), "[0].groups.hidden", hasItem(true), "[1].groups.wave", hasItem("Wolves"));
    }

    @Test
    void theCharactersHaveTheNumbersOfPlain5e() {
        assertThat(characters.inCampaign(openSample().id()).stream().map(PartyMember::statBlock))
                .extracting(
                        it -> it.protection().armorClass(),
                        StatBlock::hitPoints,
                        it -> it.attacks().get(0).toHit(),
                        it -> it.attacks().get(0).damage().toString())
                .containsExactly(
                        tuple(18, 28, 5, "[1d8+3 slashing]"),
                        tuple(12, 20, 1, "[1d6-1 bludgeoning]"),
                        tuple(17, 30, 3, "[1d8+1 bludgeoning]"),
                        tuple(14, 24, 5, "[1d6+3 piercing]"));
    }

    @Test
    void botsWinTheEncounterNearlyAlwaysButOftenSomebodyDrops() {
        var sample = openSample();
        var party = characters.inCampaign(sample.id()).stream()
                .map(it -> Map.of("character", it.id()))
                .toList();
        List<Map<String, Object>> groups =
                sample.dm().api().get(sample.api("/encounters")).path("[0].groups");
        var foes = groups.stream()
                .map(it -> Map.of("creature", it.get("creature"), "count", it.get("count")))
                .toList();

        var forecast = sample.dm()
                .api()
                .body(Map.of("party", party, "foes", foes, "fights", 100, "seed", 1))
                .post(sample.api("/forecasts/fight"))
                .jsonPath();

        assertThat(forecast.getDouble("partyWinChance")).isGreaterThan(0.9);
        assertThat(forecast.getDouble("dropChance")).isGreaterThan(0.1);
        assertThat(forecast.getDouble("meanRounds")).isBetween(2.0, 8.0);
    }

    private static Group openSample() {
        var dm = Person.create();
        return new Group(Long.parseLong(Html.find(dm.page().post("/sample").header("Location"), "(\\d+)$")), dm);
    }
}
