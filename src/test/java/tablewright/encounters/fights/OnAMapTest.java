package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.encounters.fights.views.FieldView;
import tablewright.rules.fight.geometry.Square;

/** A fight on a grid, through the API. Mira stands at A1 of an empty map, 12 squares a side. */
@QuarkusTest
class OnAMapTest {

    @Inject
    Spectators spectators;

    @Test
    void tokensStartOnTheirSquaresAndTheDmMovesThemByHand() {
        var table = new Tabletop("standard").onAMap(Tabletop.at("ogre", false, "", new Square(5, 5)));
        String ogre = table.idOf("Ogre");
        assertThat(table.token(table.player, "Ogre"))
                .containsEntry("span", 2)
                .containsEntry("square", Map.of("x", 5, "y", 5));

        table.command("place", "target", ogre, "square", "c 7");
        assertThat(table.token(table.player, "Ogre")).containsEntry("square", Map.of("x", 2, "y", 6));

        assertThat(refusal(400, table.send(table.dm, "place", "target", ogre, "x", 0, "y", 0)))
                .contains("cannot stand at A1");
        assertThat(refusal(400, table.send(table.dm, "place", "target", ogre, "square", "7")))
                .contains("not a square");
        refusal(403, table.send(table.player, "place", "target", table.idOf("Mira"), "x", 3, "y", 3));
        table.command("undo");
        assertThat(table.token(table.dm, "Ogre")).containsEntry("square", Map.of("x", 5, "y", 5));
    }

    @Test
    void aMoveIsAnsweredWithASquareAndHasNoButtonForEach() {
        var table = new Tabletop("standard")
                .onAMap(Tabletop.at("orc", false, "", new Square(10, 10)))
                .inOrder("Mira");

        assertThat(table.choose("Mira", "move").getList("questions[0].options.findAll { it.square }"))
                .hasSize(48);
        assertThat(table.player.page().get("/fights/" + table.id + "/board").asString())
                .doesNotContain("name=\"choice\" value=\"D4\">");
        ok(table.send(table.player, "answer", "question", table.questionFor("Mira"), "choice", "d 4"));

        assertThat(table.token(table.player, "Mira"))
                .containsEntry("square", Map.of("x", 3, "y", 3))
                .containsEntry("own", true);
    }

    @Test
    void aGroupWalksUpToItsTargetPastANearerOne() {
        var table = new Tabletop("standard")
                .onAMap(Tabletop.at("goblin", false, "", new Square(5, 0), new Square(5, 1), new Square(5, 2)));
        table.command("join", "creature", "commoner", "side", "party");
        table.command("place", "target", table.idOf("Commoner"), "square", "H2");
        table.command("temporary-hit-points", "target", table.idOf("Mira"), "amount", 500);
        table.inOrder("Goblin 1", "Goblin 2", "Goblin 3", "Mira");

        table.command("group-attack", "attack", "Scimitar", "targets", table.idOf("Mira"));

        assertThat(table.log())
                .filteredOn(line -> line.matches("Goblin \\d attacks .*"))
                .hasSize(3)
                .allMatch(line -> line.contains("Mira") && line.contains("Scimitar"));
    }

    @Test
    void aSpectatorSeesWhatEveryPlayerSeesAndIsAskedNothing() {
        var table = new Tabletop("standard")
                .onAMap(Tabletop.at("orc", false, "", new Square(5, 5)), Tabletop.at("spy", true, "", new Square(8, 8)))
                .inOrder("Mira");

        var board = spectators.board(
                table.group.id(), spectators.latest(table.group.id()).orElseThrow());

        assertThat(board.revision()).isEqualTo(table.seenBy(table.player).getLong("revision"));
        assertThat(board.view().field().tokens())
                .extracting(FieldView.Token::name)
                .containsExactly("Mira", "Orc");
        assertThat(board.view().questions()).isEmpty();
        assertThat(board.view().own()).isEmpty();
    }
}
