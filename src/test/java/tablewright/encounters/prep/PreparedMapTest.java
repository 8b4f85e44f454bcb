package tablewright.encounters.prep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.ValidatableResponse;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tablewright.campaigns.api.Campaigns;
import tablewright.characters.Sheets;
import tablewright.encounters.maps.Pictures;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Race;

@QuarkusTest
class PreparedMapTest {
    @Inject
    Campaigns campaigns;

    @Inject
    CreaturesInUse uses;

    private Group group;
    private Person dm;
    private long mira;
    private String cave;

    @BeforeEach
    void prepareACave() {
        group = Group.create("block");
        dm = group.dm();
        mira = Sheets.add(group, dm, "Mira");
        cave = "/encounters/"
                + create(Map.of(
                                "name", "Cave",
                                "map", Map.of("width", 12, "height", 8, "paint", Map.of("wall", List.of("f1:f3"))),
                                "characterSquares", Map.of(mira, "B2"),
                                "groups", List.of(Map.of("creature", "ogre", "squares", List.of("K7")))))
                        .statusCode(200)
                        .extract()
                        .path("id");
    }

    @Test
    void shrinkingWarnsAndLosesNothing() {
        post("/map/paint", "tool", "mud", "squares", "K8 L8").statusCode(200);

        post("/map/size", "width", "8", "height", "8").body(containsString("2 painted squares lie beyond the edge"));
        read().body("groups[0].squares", contains("G7"));

        post("/map/size", "width", "12", "height", "8").body(not(containsString("beyond the edge")));
        read().body("map.paint.mud", contains("K8:L8"), "groups[0].squares", contains("K7"));
    }

    @Test
    void strokesFromSeveralTabsAllLandAndTheLastCanBeUndone() {
        Race.of(
                6,
                i -> post("/map/paint", "tool", "ice", "squares", (char) ('A' + i) + "8")
                        .statusCode(200));
        post("/map/paint", "tool", "erase", "squares", "A1:L8").statusCode(200);
        read().body("map.paint", is(Map.of()));

        dm.htmx().post(group.page(cave + "/map/undo")).then().statusCode(200);

        read().body("map.paint.ice", contains("A8:F8"), "map.paint.wall", contains("F1", "F2", "F3"));
    }

    @Test
    void badMapsAndSquaresAreRefusedWithTheirCause() {
        post("/map/size", "width", "61", "height", "8").statusCode(400).body(containsString("from 4 to 60"));
        post("/map/paint", "tool", "lava", "squares", "A1").statusCode(400).body(containsString("not a known paint"));
        post("/map/paint", "tool", "wall", "squares", "A61").statusCode(400).body(containsString("A1 to BH60"));
        post("/map/place", "token", "g1-0", "square", "E1").statusCode(400).body(containsString("a wall"));
        post("/map/place", "token", "g1-0", "square", "A1").statusCode(400).body(containsString("Mira is there"));
        post("/map/fit", "across", "20").statusCode(400).body(containsString("no image"));
        create(Map.of("characterSquares", Map.of(mira, "B2"))).body("detail", is("Starting squares need a map."));
        create(Map.of("groups", List.of(Map.of("creature", "orc", "picks", Map.of("mood", "sour")))))
                .body("detail", containsString("no pick “mood”"));
    }

    @Test
    void whatAScriptReadsCanBeSentBackAndACopyHasAllOfIt() {
        var pick = GroupPicks.offered(campaigns.dmOf(dm, group.id())).get(0);
        var value = pick.values().get(1).key();
        post("/groups/1", "count", "1", "wave", "Late", "surprised", "true", "pick." + pick.key(), value)
                .statusCode(200);
        post("/surprise", "surprised", "true").statusCode(200);
        upload(Pictures.of("png", 60, 40)).statusCode(200);
        Map<String, Object> before = read().extract().path("");

        dm.api().body(before).put(group.api(cave)).then().statusCode(200);
        Map<String, Object> copy = dm.api().post(group.api(cave + "/copy")).path("");

        assertThat(copy).containsEntry("name", "Cave 2").containsEntry("partySurprised", true);
        assertThat(copy)
                .usingRecursiveComparison()
                .ignoringFields("id", "version", "name")
                .isEqualTo(before);
        read().body("groups[0].picks", is(Map.of(pick.key(), value)), "groups[0].wave", is("Late"));
    }

    @Test
    void fittingTheImageSizesTheMapToIt() {
        upload(Pictures.of("jpeg", 600, 400)).statusCode(200);

        post("/map/fit", "across", "30,5", "left", "−0.5", "top", "").statusCode(200);

        read().body("map.width", is(30), "map.height", is(20), "map.image.left", is(-0.5f));
    }

    @Test
    void playersGetAnImageOnlyOnceAFightShowsIt() {
        var player = group.join();
        dm.htmx()
                .multiPart("image", "lair.png", Pictures.of("png", 60, 40))
                .contentType("multipart/form-data")
                .post(group.page(cave + "/map/upload"));
        var image = imagePath();
        dm.page()
                .get(image)
                .then()
                .contentType("image/jpeg")
                .header("Cache-Control", containsString("private, max-age"));
        player.page().get(image).then().statusCode(404);

        dm.api().post(group.api(cave + "/start")).then().statusCode(200);
        dm.api().delete(group.api(cave)).then().statusCode(204);

        player.page().get(image).then().statusCode(200);
        var other = Group.create();
        other.dm().page().get(image).then().statusCode(404);
        other.dm()
                .page()
                .get(image.replace(group.page(""), other.page("")))
                .then()
                .statusCode(404);
    }

    @Test
    void anImageThatNoFightShowedGoesWithItsLastEncounter() {
        upload(Pictures.of("png", 60, 40));
        var image = imagePath();
        var copy = "/encounters/" + dm.api().post(group.api(cave + "/copy")).path("id");

        dm.api().delete(group.api(cave + "/map")).then().body("map", nullValue());
        dm.api().get(group.api(copy + "/map/image")).then().statusCode(200).contentType("image/jpeg");
        dm.api().delete(group.api(copy)).then().statusCode(204);

        dm.page().get(image).then().statusCode(404);
    }

    @Test
    void anUploadMayBeLargerThanOtherRequestsUpToItsOwnLimit() {
        upload(Pictures.noise()).statusCode(200);
        assertThat(dm.api().get(group.api(cave + "/map/image")).asByteArray().length)
                .isGreaterThan(2 << 20);
        upload(new byte[21 << 20]).statusCode(413).body("detail", containsString("the limit is 20 MB"));
    }

    @Test
    void aCreatureIsInUseOnlyInItsOwnCampaign() {
        assertThat(uses.of(group.id(), "ogre")).containsExactly("the encounter “Cave”");
        assertThat(uses.of(Group.create().id(), "ogre")).isEmpty();
    }

    @Test
    void playersAndOtherDmsCannotTouchTheMap() {
        var player = group.join();
        var other = Group.create();

        player.page().get(group.page(cave + "/map")).then().statusCode(403);
        for (var action : List.of("", "/delete", "/size", "/paint", "/undo", "/place", "/fit", "/image/delete")) {
            var path = cave + "/map" + action;
            player.page().post(group.page(path)).then().statusCode(403);
            other.dm()
                    .page()
                    .formParams("squares", "A1", "square", "A1")
                    .post(other.page(path))
                    .then()
                    .statusCode(404);
        }
        player.page().post(group.page(cave + "/map/upload")).then().statusCode(403);
        player.api()
                .contentType("image/png")
                .body(new byte[1])
                .post(group.api(cave + "/map/upload"))
                .then()
                .statusCode(403);
        player.api().get(group.api(cave + "/map/image")).then().statusCode(403);
        player.api().delete(group.api(cave + "/map/image")).then().statusCode(403);
        player.api().delete(group.api(cave + "/map")).then().statusCode(403);
    }

    private ValidatableResponse create(Map<String, Object> encounter) {
        return dm.api().body(encounter).post(group.api("/encounters")).then();
    }

    private ValidatableResponse read() {
        return dm.api().get(group.api(cave)).then();
    }

    private ValidatableResponse upload(byte[] file) {
        return dm.api()
                .contentType("image/png")
                .body(file)
                .post(group.api(cave + "/map/upload"))
                .then();
    }

    private String imagePath() {
        return Html.find(dm.page().get(group.page(cave + "/map")).asString(), "<image href=\"([^\"]+)");
    }

    private ValidatableResponse post(String action, String field, String value, Object... more) {
        return dm.htmx()
                .formParams(field, value, more)
                .post(group.page(cave + action))
                .then();
    }
}
