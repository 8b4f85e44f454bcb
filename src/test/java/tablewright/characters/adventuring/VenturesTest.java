package tablewright.characters.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;
import static org.hamcrest.Matchers.not;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.Sheets;
import tablewright.characters.api.Characters;
import tablewright.characters.api.Scenes;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Vitals;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class VenturesTest {
    @Inject
    Calendar calendar;

    @Inject
    Campaigns campaigns;

    @Inject
    Characters characters;

    @Inject
    Scenes scenes;

    private static ValidatableResponse post(Group group, Person actor, String path, Map<String, Object> body) {
        return actor.api().body(body).post(group.api("/ventures/" + path)).then();
    }

    private long minutes(Group group) {
        return calendar.today(group.id()).now().minutes();
    }

    private Vitals vitals(Group group, long id) {
        return characters
                .controlledBy(campaigns.dmOf(group.dm(), group.id()), id)
                .vitals();
    }

    @Test
    void thePartysRestHealsMovesTheClockAndCanBeTakenBack() {
        var group = Group.create("revised");
        long mira = Sheets.add(group, group.dm(), "Mira");
        Sheets.change(group.dm(), mira, "damage", 12).statusCode(200);
        long before = minutes(group);

        long rest = post(group, group.dm(), "long-rest", Map.of())
                .statusCode(200)
                .extract()
                .jsonPath()
                .getLong("id");

        assertThat(vitals(group, mira).hitPoints()).isEqualTo(30);
        assertThat(minutes(group) - before).isEqualTo(24 * 60);

        scenes.takeBack(campaigns.dmOf(group.dm(), group.id()), rest);
        assertThat(vitals(group, mira).hitPoints()).isEqualTo(18);
        assertThat(minutes(group)).isEqualTo(before);
    }

    @Test
    void aShortRestWaitsForHitDiceAndAPlayersOwnLeavesTheClock() {
        var group = Group.create();
        var player = group.join();
        long mira = Sheets.add(group, player, "Mira");
        Sheets.change(player, mira, "damage", 25).statusCode(200);
        long before = minutes(group);
        var member = campaigns.memberOf(player, group.id());

        var rest = post(group, player, "short-rest", Map.of()).extract().jsonPath();
        assertThat(rest.getString("questions[0].options[0].label")).isEqualTo("Spend d10+2 (3 left)");
        scenes.answer(member, rest.getLong("id"), rest.getString("questions[0].id"), "d10");
        scenes.answer(
                member,
                rest.getLong("id"),
                scenes.read(member, rest.getLong("id")).questions().get(0).id(),
                "done");

        assertThat(vitals(group, mira).hitPoints()).isBetween(5 + 3, 5 + 12);
        assertThat(minutes(group)).isEqualTo(before);
    }

    @Test
    void anInjuryEndsWhenTheCalendarHasMovedOnItsDays() {
        var group = Group.create("revised");
        long mira = Sheets.add(group, group.dm(), "Mira");
        post(
                        group,
                        group.dm(),
                        "injury",
                        Map.of("characters", List.of(mira), "fields", Map.of("injury", "Twisted ankle")))
                .statusCode(200);

        post(group, group.dm(), "long-rest", Map.of()).statusCode(200);
        assertThat(vitals(group, mira).lasting()).extracting(Effect::label).contains("Twisted ankle: speed -5 ft.");
        calendar.advance(group.id(), 2 * 24 * 60, Calendar.Spent.DOWNTIME);
        assertThat(vitals(group, mira).lasting()).isEmpty();
    }

    @Test
    void fieldsAreReadAsPeopleTypeThemAndAPlayerActsOnlyForTheirOwn() {
        var group = Group.create("revised");
        var player = group.join();
        var mira = List.of(Sheets.add(group, player, "Mira"));
        var bran = List.of(Sheets.add(group, group.dm(), "Bran"));
        BiFunction<String, Map<String, Object>, ValidatableResponse> outlook =
                (key, fields) -> post(group, player, key + "/outlook", Map.of("characters", mira, "fields", fields));

        outlook.apply("fall", Map.of("feet", " 30 ft.")).body("characters[0].outlook", containsString("DC 13"));
        outlook.apply("carry", Map.of("pounds", "150 lb", "minutes", "90 min", "well-balanced", true))
                .statusCode(200);
        outlook.apply("carry", Map.of("minutes", "2 hours")).body("detail", containsString("Minutes carried"));
        outlook.apply("fall", Map.of("feet", "")).body("detail", equalTo("Height is required."));
        outlook.apply("fall", Map.of("height", 30)).body("detail", containsString("It asks for: feet."));
        outlook.apply("fly", Map.of()).statusCode(400).body("detail", containsString("short-rest, long-rest"));

        post(group, player, "jump", Map.of("characters", bran)).statusCode(403);
        post(group, player, "travel", Map.of()).statusCode(403);
        player.api().get(group.api("/ventures")).then().body("key", not(hasItem("travel")));
    }

    @Test
    void theDmNamesTheSeventhAbilityAndCanCallForIt() {
        var group = Group.create();
        long mira = Sheets.add(group, group.dm(), "Mira");
        var rules = Map.of(
                "options", Map.of("walking-speed", "ability", "initiative", "individual-speed"),
                "settings", Map.of("individual-speed.abilities/seventh/name", "Fleetness"));
        group.dm().api().body(rules).patch(group.api("/rules")).then().statusCode(200);

        group.dm().page().get(group.page("/characters/" + mira)).then().body(containsString("Fleetness"));
        post(group, group.dm(), "check", Map.of("characters", List.of(mira), "fields", Map.of("roll", "fleetness")))
                .body("lines[0].text", containsString("+ 1 Fleetness"));
    }

    @Test
    void everyFormOpensWithItsOutlook() {
        var group = Group.create("all");
        long mira = Sheets.add(group, group.dm(), "<b>Mira");
        List<String> keys = group.dm().api().get(group.api("/ventures")).path("key");

        assertThat(keys).contains("short-rest", "travel", "jump", "carry", "language");
        for (String key : keys) {
            group.dm()
                    .htmx()
                    .get(group.page("/ventures/" + key + "?who=" + mira))
                    .then()
                    .statusCode(200)
                    .body(containsString("venture-outlook"), not(containsString("<b>Mira")));
        }
    }
}
