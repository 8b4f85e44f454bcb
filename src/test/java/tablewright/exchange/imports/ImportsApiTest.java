package tablewright.exchange.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.hasItem;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.io.IOException;
import java.net.Socket;
import java.util.Map;
import java.util.Scanner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;
import tablewright.testing.Person;

@QuarkusTest
class ImportsApiTest {
    private Group group;

    @Inject
    PreviewCache cache;

    @BeforeEach
    void startCampaign() {
        group = Group.create("standard");
    }

    private ValidatableResponse send(Person by, String query, String file) {
        return by.api()
                .contentType("application/octet-stream")
                .body(file.getBytes(UTF_8))
                .post(group.api("/imports" + query))
                .then();
    }

    @Test
    void aPreviewSavesNothingAndASecondImportUpdates() {
        send(group.dm(), "?preview=true", Fixtures.statBlock("Mud Eel", 22))
                .body("creatures[0].attacks[0].toHit", equalTo(4));
        String path = send(group.dm(), "", Fixtures.statBlock("Mud Eel", 22))
                .body("saved.updated", contains(false))
                .extract()
                .path("saved[0].path");
        send(group.dm(), "", Fixtures.statBlock("Mud Eel", 30)).body("saved.path", contains(path));
        group.dm().api().get(group.api(path)).then().body("hitPoints", equalTo(30));
    }

    @Test
    void aCharacterHasTheFiguresThatItsPartsComeTo() {
        send(group.dm(), "?preview=true", Fixtures.FOUNDRY)
                .body("characters[0].maxHitPoints", equalTo(8 + 5 + 2 + 3 * 2));
        send(group.dm(), "?preview=true", Fixtures.BEYOND).statusCode(200);
        String path = send(group.dm(), "", Fixtures.BEYOND)
                .body("saved.updated", contains(false))
                .extract()
                .path("saved[0].path");
        send(group.dm(), "", Fixtures.BEYOND).body("saved.path", contains(path));
        var orla = group.dm().api().get("/api" + path).jsonPath();
        assertThat(orla.getMap("abilities"))
                .isEqualTo(Map.of("str", 19, "dex", 12, "con", 15, "int", 14, "wis", 10, "cha", 11));
        assertThat(orla.getInt("paper.abilities.str"))
                .as("without the gauntlets")
                .isEqualTo(15);
        assertThat(orla.getInt("maxHitPoints")).isEqualTo(32 + 5 * 2 + 5);
        assertThat(orla.getInt("spellSlots[0]")).isEqualTo(3);
        assertThat(orla.getInt("coins.gp")).isEqualTo(12);
        assertThat(orla.getInt("attacks[0].toHit")).isEqualTo(4 + 3 + 1);
    }

    @Test
    void whatIsNotUnderstoodOfAnItemIsListedAndKept() {
        String file = "Ware,Tariff,Weight\nFog jar,3,a handful\nLight Crossbow,30,5\n";
        String columns = "column=Ware:name&column=Tariff:cost";
        send(group.dm(), "?preview=true&" + columns, file)
                .body("items.costCopper", contains(300, 3000))
                .body("items[0].description", equalTo("Weight: a handful"))
                .body("problems.where", hasItem("Row 2 › Fog jar"));
        send(group.dm(), "?" + columns, file).body("saved.updated", contains(false, true));
        group.dm().api().get(group.api("/items/crossbow-light")).then().body("costCopper", equalTo(3000));
    }

    @Test
    void aCampaignOfGameMasterGivesItsCharactersCreaturesAndItems() {
        send(group.dm(), "?preview=true", Fixtures.CAMPAIGN)
                .body("characters.maxHitPoints", contains(43, 28))
                .body("characters[0].saves.wis", equalTo(7))
                .body("characters[1].classes[0].subclass", equalTo("Champion"))
                .body("characters[1].abilities.dex", equalTo(14 + 2))
                .body("characters[1].coins.sp", equalTo(3))
                .body("creatures.challenge", contains("1/4"))
                .body("creatures[0].size", equalTo("large"))
                .body("creatures[0].attacks[0].toHit", equalTo(5))
                .body("items.category", contains("weapon"));
    }

    @Test
    void magicItemsArriveOnTheirBasesWithBonusAndAttunement() {
        send(group.dm(), "", Fixtures.OPEN5E_ITEMS).body("problems", empty());
        send(group.dm(), "", Fixtures.FIVE_E_TOOLS_ITEMS).body("problems", empty());

        item("hook-axe").body("costCopper", equalTo(1000)).body(containsString("1d10"));
        item("bark-mail").body("category", equalTo("armor")).body("costCopper", equalTo(150_000));
        item("mire-coat").body("weightPounds", equalTo(10)).body(containsString("ttunement"));
        item("mire-blade").body("needsBase", equalTo(true)).body("powers", empty());
        item("war-fork").body("costCopper", equalTo(1250));
        item("bog-plate").body("description", equalTo("Casts entangle.")).body("powers[0]", containsString("+1"));
    }

    private ValidatableResponse item(String stem) {
        return group.dm().api().get(group.api("/items/own-" + stem)).then();
    }

    @Test
    void aFileOverTheLimitIsRefusedByItsStatedLength() throws IOException {
        try (var socket = new Socket("localhost", RestAssured.port)) {
            String head = "POST " + group.api("/imports")
                    + " HTTP/1.1\r\nHost: localhost\r\nContent-Length: 70000000\r\n\r\n";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            socket.setSoTimeout(30_000);
            var answer = new Scanner(socket.getInputStream(), UTF_8).useDelimiter("}");
            assertThat(answer.next()).contains(" 413 ", "the limit is 50 MB");
        }
    }

    @Test
    void aSpellsFullTextAppearsOnItsPage() {
        send(group.dm(), "", """
                [{"index": "light", "name": "Light", "school": {}, "casting_time": "", "desc": ["A <b>glow</b>."]}]""").statusCode(200);
        group.dm().page().get(group.page("/spells/light")).then().body(containsString("A &lt;b&gt;glow"));
    }

    @Test
    void aPlayerImportsOnlyCharactersAndAStrangerNothing() {
        var player = group.join();
        send(player, "", Fixtures.PRICES).statusCode(403);
        send(player, "", Fixtures.COMPENDIUM).body("saved.name", contains("Ash"));
        send(Person.create(), "?preview=true", Fixtures.FOUNDRY).statusCode(404);
    }

    @Test
    void thePageSavesWhatWasCorrectedInItsPreview() {
        var upload = group.dm()
                .htmx()
                .contentType("multipart/form-data")
                .multiPart("text", Fixtures.statBlock("Mud Eel", 22))
                .post(group.page("/imports/upload"));
        String preview = upload.header("HX-Redirect");
        group.dm().page().get(preview).then().body(containsString("Mud Eel"));
        group.dm()
                .htmx()
                .formParam("Text", Fixtures.statBlock("Bog Eel", 22))
                .post(preview + "/rows/1")
                .then()
                .statusCode(200);
        group.join().htmx().post(preview + "/save").then().statusCode(404);
        // As for a second server, which has never seen it.
        cache.forget(preview.substring(preview.lastIndexOf('/') + 1));
        group.dm().htmx().post(preview + "/save");
        group.dm().htmx().post(preview + "/save");
        group.dm().page().get(preview).then().body(containsString("Added 1 creature"), containsString("Bog Eel"));
    }
}
