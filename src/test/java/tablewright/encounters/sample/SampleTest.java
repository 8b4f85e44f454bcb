package tablewright.encounters.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.hasSize;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.bestiary.api.Bestiary;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Result;
import tablewright.rules.fight.Side;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class SampleTest {
    @Inject
    Characters characters;

    @Inject
    Campaigns campaigns;

    @Inject
    Bestiary bestiary;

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
        var rules = RuleBook.assemble(campaigns.dmOf(sample.dm(), sample.id()).rules());
        var party = characters.inCampaign(sample.id()).stream()
                .map(it -> rules.sheet(it.statBlock()))
                .toList();
        var foes = foesOf(sample).stream().map(rules::sheet).toList();
        var table = BotTable.seeded(1);
        int wins = 0;
        int scares = 0;
        int rounds = 0;

        for (int i = 0; i < 100; i++) {
            var all = new ArrayList<Combatant>();
            party.forEach(sheet ->
                    all.add(new Combatant("c" + all.size(), sheet.creature().name(), Side.PARTY, sheet)));
            foes.forEach(sheet ->
                    all.add(new Combatant("c" + all.size(), sheet.creature().name(), Side.FOES, sheet)));
            var fight = new Fight(rules, Geometry.NO_MAP, all);
            if (fight.playOut(table) == Result.PARTY) wins++;
            rounds += fight.clock().round();
            if (all.stream().anyMatch(it -> it.side() == Side.PARTY && !it.isStanding())) scares++;
        }
        assertThat(wins).isGreaterThan(85);
        assertThat(scares).isGreaterThan(10);
        assertThat(rounds / 100.0).as("mean rounds").isBetween(3.0, 8.0);
    }

    private List<StatBlock> foesOf(Group sample) {
        List<Map<String, Object>> groups =
                sample.dm().api().get(sample.api("/encounters")).path("[0].groups");
        return groups.stream()
                .flatMap(it -> Collections.nCopies((int) it.get("count"), (String) it.get("creature")).stream())
                .map(key -> bestiary.find(sample.id(), key).orElseThrow().statBlock())
                .toList();
    }

    private static Group openSample() {
        var dm = Person.create();
        return new Group(Long.parseLong(Html.find(dm.page().post("/sample").header("Location"), "(\\d+)$")), dm);
    }
}
