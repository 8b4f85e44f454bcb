package tablewright.encounters.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.testing.Group;
import tablewright.testing.Html;
import tablewright.testing.Person;
import tablewright.testing.Visitor;

/** What the map and the TV screen show, and to whom. */
@QuarkusTest
class ShownMapTest {
    private static final List<Map<String, Object>> LURKERS = List.of(
            Map.of("creature", "goblin", "hidden", true, "surprised", true, "squares", List.of("L12")),
            Map.of("creature", "wolf", "wave", "Pack"));

    @Test
    void whereAHiddenCreatureStandsChangesNoByteForPlayersOrTheTv() {
        var skirmish = Skirmish.start(12, LURKERS);
        var board = skirmish.player().page().get(skirmish.page() + "/board").asString();
        var screen = screen(skirmish, skirmish.player());

        skirmish.place("Goblin", 2, 4);

        assertThat(skirmish.player().page().get(skirmish.page() + "/board").asString())
                .isEqualTo(board);
        assertThat(screen(skirmish, skirmish.group().dm())).isEqualTo(screen);
        assertThat(List.of(board, screen))
                .allSatisfy(it -> assertThat(it)
                        .contains("data-name=\"Brute\"")
                        .doesNotContain("Goblin", "Wolf", "Ogre", "lair"));
    }

    @Test
    void anAimIsMarkedWithWhomItCatches() {
        var skirmish = Skirmish.start(12, List.of(Map.of("creature", "hell-hound", "squares", List.of("C5"))));
        var dm = skirmish.group().dm();
        skirmish.skipTo("Hell Hound");
        var turn = dm.page().get(skirmish.page()).asString();

        dm.htmx()
                .formParam("type", "answer")
                .formParam("question", Html.find(turn, "data-question=\"([^\"]+)"))
                .formParam("choice", Html.find(turn, "value=\"([^\"]+)\"[^>]*>Fire Breath"))
                .post(skirmish.page() + "/commands")
                .then()
                .body(containsString("data-caught=\"" + skirmish.idOf("Mira") + "\">×1<"));
    }

    @Test
    void theLargestMapStaysSmall() {
        var skirmish = Skirmish.start(60, List.of());

        assertThat(screen(skirmish, skirmish.player()).length()).isLessThan(12_000);
    }

    @Test
    void theTvIsToldOnlyOfChanges() {
        var skirmish = Skirmish.start(12, List.of());
        var seen = Html.find(screen(skirmish, skirmish.player()), "name=\"seen\" value=\"([^\"]+)");
        var update = skirmish.group().page("/tv/screen?seen=" + seen);
        skirmish.player().htmx().get(update).then().statusCode(204);

        skirmish.place("Brute", 8, 8);

        skirmish.player().htmx().get(update).then().body(containsString("data-x=\"8\" data-y=\"8\" data-span=\"2\""));
    }

    @Test
    void theLinkOpensTheScreenWithoutSigningInUntilItIsReplacedOrTurnedOff() {
        var group = Skirmish.start(12, List.of()).group();
        var tv = new Visitor();
        var first = newLink(group);
        var image = Html.find(tv.navigate().get(first).asString(), "<image href=\"([^\"]+)");
        tv.navigate().get(image).then().statusCode(200);
        tv.navigate().get(first + "/screen").then().body(containsString("Mira"));

        var second = newLink(group);
        for (var path : List.of(first, first + "/screen", image)) {
            tv.navigate().get(path).then().statusCode(404);
        }
        tv.navigate().get(second).then().statusCode(200);
        tv.navigate().get(image.replace(first, newLink(Group.create()))).then().statusCode(404);

        group.dm().page().post(group.page("/tv/link/delete"));
        tv.navigate().get(second).then().statusCode(404);
    }

    @Test
    void theScreenIsForMembersAndItsLinkForTheDm() {
        var group = Group.create();
        var player = group.join();
        var stranger = Person.create();

        for (var path : List.of("/tv", "/tv/screen")) {
            player.page().get(group.page(path)).then().body(containsString("No fight yet"));
            stranger.page().get(group.page(path)).then().statusCode(404);
            new Visitor().navigate().get(group.page(path)).then().statusCode(303);
        }
        player.page().get(group.page("/tv/link")).then().statusCode(403);
        player.page().post(group.page("/tv/link")).then().statusCode(403);
        player.page().post(group.page("/tv/link/delete")).then().statusCode(403);
    }

    private static String screen(Skirmish skirmish, Person viewer) {
        return viewer.htmx().get(skirmish.group().page("/tv/screen")).asString();
    }

    private static String newLink(Group group) {
        group.dm().page().post(group.page("/tv/link"));
        return Html.find(group.dm().page().get(group.page("/tv/link")).asString(), "(/tv/[0-9a-f]{16})");
    }
}
