package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;

/** Waves, latecomers and surprise. */
@QuarkusTest
class JoiningTest {
    private static final Map<String, Object> WOLVES = Map.of("creature", "wolf", "count", 2, "wave", "The pack");

    private static List<String> names(Tabletop table) {
        return table.state().getList("combatants.name");
    }

    @Test
    void aWaveWaitsUntilItIsSentInAndUndoSendsItBack() {
        var table = new Tabletop("standard").against(foes("ogre", 1), WOLVES).inOrder("Mira");
        assertThat(names(table)).containsExactly("Mira", "Ogre");
        assertThat(table.state().getList("waves.members")).containsExactly("2 × Wolf");
        assertThat(refusal(400, table.send(table.dm, "join", "wave", "Bears"))).contains("The pack");

        assertThat(table.command("join", "wave", " the PACK").getList("waves")).isEmpty();
        assertThat(table.seenBy(table.player).getList("combatants.name"))
                .containsExactlyInAnyOrder("Mira", "Ogre", "Wolf", "Wolf 2");

        assertThat(table.command("undo").getList("waves.name")).containsExactly("The pack");
        assertThat(names(table)).containsExactly("Mira", "Ogre");
    }

    @Test
    void creaturesJoinAndLeaveAndUndoCrossesBoth() {
        var table = new Tabletop("standard").against(foes("goblin", 2)).inOrder("Mira");
        var atFirst = table.state().getList("combatants");

        table.command("join", "creature", "goblin", "count", 2);
        table.command("remove", "target", table.idOf("Goblin 3"));
        table.command("join", "creature", "orc", "shownAs", "Stranger");
        assertThat(names(table)).containsExactlyInAnyOrder("Mira", "Goblin 1", "Goblin 2", "Goblin 4", "Stranger");

        table.command("undo");
        table.command("undo");
        assertThat(names(table)).contains("Goblin 3").doesNotContain("Stranger");
        assertThat(table.command("undo").getList("combatants")).isEqualTo(atFirst);

        table.command("join", "creature", "wolf");
        assertThat(table.hitPoints("Wolf")).isEqualTo(11);
        assertThat(table.command("auto-play").getString("winner")).isNotNull();
    }

    @Test
    void aCharacterJoinsWithItsWoundsAndUndoFreesIt() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira");
        long tam = table.typeIn(table.player, "Tam");
        Sheets.change(table.dm, tam, "damage", 7).statusCode(200);

        table.command("join", "character", tam);
        assertThat(table.hitPoints("Tam")).isEqualTo(23);
        assertThat(refusal(409, table.send(table.dm, "join", "character", tam))).contains("already in this fight");
        ok(table.send(table.player, "damage", "target", table.idOf("Tam"), "amount", 3));

        table.command("undo");
        table.command("undo");
        var sheet = ok(table.dm.api().get("/api/characters/" + tam));
        assertThat(sheet.getInt("hitPoints")).isEqualTo(23);
        assertThat(sheet.getString("fightId")).isNull();

        table.command("join", "character", tam);
        table.command("remove", "target", table.idOf("Tam"));
        table.command("join", "character", tam);
        assertThat(names(table)).containsExactlyInAnyOrder("Mira", "Ogre", "Tam");
    }

    @Test
    void aRefusedJoinLeavesNothingBehind() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira");
        long tam = table.typeIn(table.player, "Tam");
        long stranger = new Tabletop("standard").character;

        assertThat(refusal(400, table.send(table.dm, "join", "creature", "rat", "count", 99)))
                .contains("at most 100");
        assertThat(refusal(400, table.send(table.dm, "join", "creature", "snark")))
                .contains("no creature");
        assertThat(refusal(400, table.send(table.dm, "join"))).contains("a wave, a creature or a character");
        refusal(404, table.send(table.dm, "join", "character", stranger));
        refusal(403, table.send(table.player, "join", "character", tam));
        table.player.page().get("/fights/" + table.id + "/newcomers").then().statusCode(403);
        table.player
                .page()
                .get("/fights/" + table.id + "/newcomers/creatures")
                .then()
                .statusCode(403);
        table.withTypedDice().choose("Mira", "attack-0");
        table.roll("Mira", 15);
        assertThat(refusal(400, table.send(table.dm, "join", "character", tam))).contains("Dice are on the table");

        assertThat(names(table)).containsExactly("Mira", "Ogre");
        assertThat(ok(table.dm.api().get("/api/characters/" + tam)).getString("fightId"))
                .isNull();
    }

    @Test
    void theSurprisedLoseTheirFirstTurn() {
        var table = new Tabletop("standard").against(Map.of("creature", "ogre", "surprised", true));

        assertThat(table.state().getList("questions.who")).containsExactly("Mira");
        table.choose("Mira", "end-turn");

        assertThat(table.state().getInt("round")).isEqualTo(2);
        assertThat(table.combatant("Ogre")).containsEntry("effects", List.of());
    }

    @Test
    void aFightNeedsAFoeFromTheStart() {
        assertThat(refusal(400, new Tabletop("standard").tryToStart(WOLVES))).contains("Every foe waits for a wave");
    }
}
