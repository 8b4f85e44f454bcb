package tablewright.characters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.nullValue;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.testing.Group;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class CharacterApiTest {
    private Group group;
    private Person dm;

    @BeforeEach
    void startACampaign() {
        group = Group.create();
        dm = group.dm();
    }

    @Test
    void aCharacterIsWorkedOutFromItsFacts() {
        Sheets.read(dm, Sheets.add(group, dm, "Mira"))
                .body("name", is("Mira"), "level", is(3), "classes[0].class", is("Fighter"), "abilities.str", is(16))
                .body("maxHitPoints", is(30), "hitPoints", is(30), "life", is("up"), "playerAccountId", nullValue())
                .body("defenses[0].value", is("18"), "saves.con", is(4), "skills.athletics", is(5))
                .body("attacks.name", contains("Longsword", "Unarmed Strike"))
                .body("attacks[0].toHit", is(5), "attacks[0].damage[0].dice", is("1d8+3"));
    }

    @Test
    void aScoreMayCarryItsModifierButAModifierIsNotAScore() {
        var sheet = Sheets.fighter("Mira");
        var scores = new HashMap<String, Object>(
                Map.of("str", "16 (+3)", "dex", 10, "con", 10, "int", 10, "wis", "+1", "cha", 10));
        sheet.put("abilities", scores);
        dm.api()
                .body(sheet)
                .post(group.api("/characters/paper"))
                .then()
                .statusCode(400)
                .body("detail", containsString("looks like a modifier"));

        scores.put("wis", 12);
        dm.api()
                .body(sheet)
                .post(group.api("/characters/paper"))
                .then()
                .statusCode(200)
                .body("abilities.str", is(16));
    }

    @Test
    void fieldsAsPeopleTypeThemGiveTheSameFacts() {
        var clean = Sheets.fighter("Mira");
        clean.putAll(Map.of("speed", 25, "initiativeBonus", -1, "size", "small"));
        clean.put(
                "attacks",
                List.of(Map.of(
                        "name",
                        "Ray",
                        "ranged",
                        true,
                        "range",
                        60,
                        "toHit",
                        4,
                        "damage",
                        "1d8+2",
                        "damageType",
                        "cold")));
        var sloppy = Sheets.fighter("  Mira ");
        sloppy.putAll(Map.of("speed", "25 ft.", "initiativeBonus", "−1", "size", " SMALL", "maxHitPoints", "30 hp"));
        sloppy.put("worn", Map.of("armor", "Chain Mail", "shields", List.of("Shield", "")));
        sloppy.put("training", Map.of("saves", List.of("CON", "Strength", "str"), "skills", List.of("Athletics")));
        sloppy.put(
                "attacks",
                List.of(
                        Map.of(),
                        Map.of(
                                "name",
                                "Ray",
                                "ranged",
                                true,
                                "range",
                                "60 feet",
                                "toHit",
                                "+4",
                                "damage",
                                "D8 + 2 Cold damage")));

        assertThat(paperOf(Sheets.add(group, dm, sloppy))).isEqualTo(paperOf(Sheets.add(group, dm, clean)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name         | " "                                          | Name is required
            level        | 21                                           | Level must be a whole number from 1 to 20
            maxHitPoints | "lots"                                       | Maximum hit points must be
            abilities    | {"str": 10}                                  | Dexterity is required
            abilities    | {"luck": 10}                                 | is not a known ability
            size         | "big"                                        | is not a known size
            worn         | {"armor": "cardboard"}                       | has no armor “cardboard”
            worn         | {"shields": ["shield", "shield", "buckler"]} | at most two shields
            worn         | {"armorMagic": 1}                            | no armor is chosen
            worn         | {"armor": "hide-armor", "baseArmorClass": 13}| only without armor
            attacks      | [{"weapon": "club"}, {"weapon": "spoon"}]    | Attack 2: The equipment catalog has no weapon
            attacks      | [{"name": "Zap"}]                            | Zap needs its damage
            attacks      | [{"name": "Zap", "damage": "1d6"}]           | Zap needs a damage type
            attacks      | [{"name": "Zap", "damage": "1d"}]            | cannot be read
            attacks      | [{"name": "Zap", "damage": "d6 fire", "damageType": "cold"}] | says fire, but the type chosen is cold
            attacks      | [{"weapon": "club", "spell": true}]          | is no spell
            """)
    void badInputIsNamedAndNothingIsStored(String field, String json, String message) throws IOException {
        var sheet = Sheets.fighter("Mira");
        sheet.put(field, new ObjectMapper().readTree(json));

        dm.api()
                .body(sheet)
                .post(group.api("/characters/paper"))
                .then()
                .statusCode(400)
                .body("detail", containsString(message));
        dm.api().get(group.api("/characters")).then().body("$", empty());
    }

    @Test
    void theFactsThatAreReadCanBeSentBack() {
        var sheet = Sheets.fighter("Mira");
        sheet.put(
                "attacks",
                List.of(Map.of(
                        "name",
                        "Sling shot",
                        "ranged",
                        true,
                        "range",
                        "30/120",
                        "damage",
                        "1d4 force",
                        "extraDamage",
                        "2")));
        sheet.put("training", Map.of("skillBonuses", Map.of("sleight-of-hand", 0)));
        long id = Sheets.add(group, dm, sheet);
        var paper = paperOf(id);
        paper.put("name", "Mira the Bold");

        Sheets.replace(dm, id, 0, paper).statusCode(200).body("version", is(1));
        assertThat(paperOf(id)).isEqualTo(paper);
    }

    @Test
    void ofEditorsWhoStartFromOneVersionOnlyOneSaves() {
        long id = Sheets.add(group, dm, "Mira");

        var statuses = Race.of(
                4,
                editor -> Sheets.replace(dm, id, 0, Sheets.fighter("Mira " + editor))
                        .extract()
                        .statusCode());

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409);
        Sheets.read(dm, id).body("name", is("Mira " + statuses.indexOf(200)));
    }

    @Test
    void aWoundIsNoEditAndALowerMaximumCapsHitPoints() {
        long id = Sheets.add(group, dm, "Mira");
        Sheets.change(dm, id, "damage", 5);
        var weaker = Sheets.fighter("Mira");
        weaker.put("maxHitPoints", 20);

        Sheets.replace(dm, id, 0, weaker).statusCode(200).body("hitPoints", is(20), "maxHitPoints", is(20));
    }

    @Test
    void playersReachOnlyTheirOwnSheetsAndStrangersNone() {
        var owner = group.join();
        var other = group.join();
        var stranger = Person.create();
        var sheet = Sheets.fighter("Mira");
        sheet.put("notes", "Secretly a doppelganger");
        long id = Sheets.add(group, owner, sheet);

        Sheets.read(owner, id).statusCode(200);
        Sheets.read(other, id).statusCode(403);
        Sheets.change(other, id, "damage", 1).statusCode(403);
        Sheets.replace(other, id, 0, sheet).statusCode(403);
        owner.api().delete("/api/characters/" + id).then().statusCode(403);
        assertThat(other.api().get(group.api("/characters")).asString())
                .contains("Mira")
                .doesNotContain("doppelganger");
        assertThat(Sheets.read(stranger, id).statusCode(404).extract().asString())
                .isEqualTo(Sheets.read(stranger, Long.MAX_VALUE).extract().asString());
        stranger.api().body(sheet).post(group.api("/characters/paper")).then().statusCode(404);

        dm.api().delete("/api/characters/" + id).then().statusCode(204);
        Sheets.read(owner, id).statusCode(404);
    }

    @Test
    void ofPlayersWhoClaimAtOnceOneGetsTheCharacter() {
        long id = Sheets.add(group, dm, "Mira");
        var players = List.of(group.join(), group.join(), group.join());

        var statuses = Race.of(
                3, i -> assign(players.get(i), id, players.get(i)).extract().statusCode());

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409);
        Sheets.read(players.get(statuses.indexOf(200)), id).statusCode(200);
    }

    @Test
    void onlyTheDmAssignsOthersAndOnlyMembers() {
        long id = Sheets.add(group, dm, "Mira");
        var first = group.join();
        var second = group.join();

        assign(first, id, second).statusCode(403);
        assign(dm, id, Person.create()).statusCode(400);
        assign(dm, id, second).statusCode(200);
        first.api().body("{}").put("/api/characters/" + id + "/player").then().statusCode(409);
        Sheets.read(second, id).statusCode(200);
    }

    @Test
    void aRemovedPlayersCharacterStaysUnclaimed() {
        var player = group.join();
        long id = Sheets.add(group, player, "Mira");

        dm.page()
                .post(group.page("/people/" + player.accountId() + "/remove"))
                .then()
                .statusCode(303);

        Sheets.read(dm, id).body("playerAccountId", nullValue());
    }

    private Map<String, Object> paperOf(long id) {
        return new HashMap<>(Sheets.read(dm, id).extract().jsonPath().<String, Object>getMap("paper"));
    }

    private static ValidatableResponse assign(Person actor, long id, Person player) {
        return actor.api()
                .body(Map.of("accountId", player.accountId()))
                .put("/api/characters/" + id + "/player")
                .then();
    }
}
