package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.testing.Person;

@QuarkusTest
class FightsApiTest {

    private static Tabletop creaturesOnly(String preset, List<Object> party, List<Object> foes) {
        var table = new Tabletop(preset);
        table.id = ok(table.dm.api().body(Map.of("party", party, "foes", foes)).post(table.group.api("/fights")))
                .getLong("id");
        return table;
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "speed", "revised", "speed-revised"})
    void aFightStartsAtOnceAndBotsPlayItToItsEnd(String preset) {
        var table = creaturesOnly(preset, List.of(foes("veteran", 4)), List.of(foes("orc", 10), foes("ogre", 2)));
        var started = table.state();
        assertThat(started.getInt("round")).isEqualTo(1);
        assertThat(started.getString("active")).isEqualTo(started.getString("combatants[0].id"));
        assertThat(started.<Integer>getList("combatants.initiative"))
                .hasSize(16)
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(started.getList("combatants.hitPoints")).isEqualTo(started.getList("combatants.maxHitPoints"));
        // 5E Revised works out a creature's hit points anew.
        if (!preset.contains("revised")) {
            assertThat(started.<Integer>getList("combatants.hitPoints")).containsOnly(58, 15, 59);
        }

        var ended = table.command("auto-play");

        String winner = ended.getString("winner");
        assertThat(winner).isIn("party", "foes");
        assertThat(ended.param("won", winner).<Integer>getList("combatants.findAll { it.side != won }.hitPoints"))
                .containsOnly(0);
        assertThat(ended.getLong("revision")).isGreaterThan(started.getLong("revision"));
        assertThat(ok(table.dm.api().get(table.api() + "/log?round=1")).<String>getList("text"))
                .contains("Round 1")
                .doesNotContain("Round 2");
    }

    @Test
    void aFightThatCannotEndIsADraw() {
        var table = creaturesOnly("standard", List.of(foes("frog", 1)), List.of(foes("shrieker", 1)));

        assertThat(table.command("auto-play").getString("winner")).isEqualTo("draw");
    }

    @Test
    void anEndlessCrowdOfBotsLogsOnlySoMuch() {
        List<Object> werewolves = List.of(foes("werewolf-hybrid", 50));
        var table = creaturesOnly("speed", werewolves, werewolves);

        assertThat(table.command("auto-play").getString("winner")).isEqualTo("draw");

        assertThat(table.log()).endsWith("The log leaves out the rest of what the bots played.");
        assertThat(ok(table.dm.api().get(table.api() + "/log?round=20")).getList(""))
                .isEmpty();
        assertThat(table.command("undo").getInt("round")).isEqualTo(1);
    }

    @Test
    void damageGoesThroughResistancesByPart() {
        var table = creaturesOnly("standard", List.of(foes("veteran", 1)), List.of(foes("skeleton", 1)));
        var parts = List.of(
                Map.of("amount", 3, "type", "Bludgeoning"),
                Map.of("amount", 9, "type", "poison"),
                Map.of("amount", 2, "type", "fire"));

        table.command("damage", "target", table.idOf("Skeleton"), "parts", parts);
        assertThat(table.hitPoints("Skeleton")).isEqualTo(13 - 6 - 2);

        table.command("heal", "target", table.idOf("Skeleton"), "amount", 100);
        assertThat(table.hitPoints("Skeleton")).isEqualTo(13);
    }

    @Test
    void removingTheLastInTheOrderOnItsOwnTurnStartsTheNextRound() {
        var table = new Tabletop("standard").against(foes("orc", 2)).inOrder("Mira", "Orc 1", "Orc 2");
        for (int turn = 0; turn < 5; turn++) {
            table.command("end-turn");
        }

        var after = table.command("remove", "target", table.idOf("Orc 2"));

        assertThat(after.getInt("round")).isEqualTo(3);
        assertThat(after.getString("active")).isEqualTo(table.idOf("Mira"));
        assertThat(after.getList("combatants.name")).containsExactly("Mira", "Orc 1");
    }

    @Test
    void healingFromTheSheetReachesTheFightAndClearsDeathSaves() {
        var table = new Tabletop("standard");
        var party = List.of(Map.of("character", table.character), foes("guard", 1));
        table.id = ok(table.dm
                        .api()
                        .body(Map.of("party", party, "foes", List.of(foes("orc", 1))))
                        .post(table.group.api("/fights")))
                .getLong("id");
        table.inOrder("Orc");
        table.damage("Mira", 30);
        table.damage("Mira", 1);
        assertThat(table.combatant("Mira")).containsEntry("health", "dying").containsEntry("deathFailures", 1);

        assertThat(refusal(
                        403,
                        table.player
                                .api()
                                .body(Map.of("kind", "restore"))
                                .post("/api/characters/" + table.character + "/hit-points")))
                .contains("only the DM");
        ok(table.player
                .api()
                .body(Map.of("kind", "heal", "amount", 4))
                .post("/api/characters/" + table.character + "/hit-points"));

        assertThat(table.combatant("Mira")).containsEntry("hitPoints", 4).containsEntry("deathFailures", 0);
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(4);
    }

    @Test
    void badLineupsAreRefusedByCauseAndLeaveNoFight() {
        var table = new Tabletop("standard");

        assertThat(refusal(400, table.tryToStart())).contains("no foes");
        assertThat(refusal(400, table.tryToStart(foes("owlbore", 1)))).contains("owlbore");
        assertThat(refusal(400, table.tryToStart(foes("orc", 0)))).contains("count");
        assertThat(refusal(400, table.tryToStart(foes("orc", 100)))).contains("at most 100");
        assertThat(refusal(400, table.tryToStart(Map.of("count", 2)))).contains("either a creature or a character");
        assertThat(ok(table.dm.api().get(table.group.api("/fights"))).getList(""))
                .isEmpty();

        table.against(foes("orc", 1));
        assertThat(refusal(409, table.tryToStart(foes("orc", 1)))).contains("Mira");
    }

    @Test
    void badCommandsAreRefusedByCauseAndChangeNothing() {
        var table = new Tabletop("standard").against(foes("orc", 1));
        String orc = table.idOf("Orc");
        var before = table.state().prettify();
        var halfRight = List.of(Map.of("amount", 3, "type", "fire"), Map.of("amount", -3, "type", "cold"));

        assertThat(refusal(400, table.send(table.dm, "smite"))).contains("smite");
        assertThat(refusal(400, table.send(table.dm, "heal", "target", "nobody", "amount", 1)))
                .contains("nobody");
        assertThat(refusal(400, table.send(table.dm, "heal", "target", orc))).contains("amount");
        assertThat(refusal(400, table.send(table.dm, "damage", "target", orc, "parts", halfRight)))
                .contains("amount");
        assertThat(refusal(400, table.send(table.dm, "damage", "target", orc, "amount", "2d", "damageType", "fire")))
                .contains("2d");
        assertThat(refusal(400, table.send(table.dm, "damage", "target", orc, "amount", 2, "damageType", "sonic")))
                .contains("sonic");
        assertThat(refusal(400, table.send(table.dm, "settings", "target", orc, "standing", List.of("defense=parry"))))
                .contains("defense=parry");
        assertThat(table.state().prettify()).isEqualTo(before);
    }

    @Test
    void playersCommandOnlyTheirOwnCharactersAndStrangersSeeNothing() {
        var table = new Tabletop("standard").against(foes("orc", 1));
        for (var type : CommandType.values()) {
            var aboutTheOrc = table.send(
                    table.player,
                    type.key(),
                    "target",
                    table.idOf("Orc"),
                    "question",
                    table.idOf("Orc") + "-1",
                    "amount",
                    1,
                    "effect",
                    "prone");
            assertThat(aboutTheOrc.statusCode()).as(type.key()).isEqualTo(403);
        }
        assertThat(table.send(table.player, "add-effect", "target", table.idOf("Mira"), "effect", "invisible")
                        .statusCode())
                .isEqualTo(403);
        assertThat(table.send(table.player, "settings", "allCreatures", true, "bot", true)
                        .statusCode())
                .isEqualTo(403);
        assertThat(table.player
                        .page()
                        .get("/fights/" + table.id + "/combatants/" + table.idOf("Orc"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(table.player
                        .api()
                        .body(Map.of())
                        .post(table.group.api("/fights"))
                        .statusCode())
                .isEqualTo(403);

        var stranger = Person.create();
        for (String rest : List.of("", "/board", "/log", "/combatants/" + table.idOf("Orc"))) {
            assertThat(stranger.page().get("/fights/" + table.id + rest).statusCode())
                    .as(rest)
                    .isEqualTo(404);
        }
        assertThat(refusal(404, stranger.api().get(table.api())))
                .isEqualTo(refusal(404, stranger.api().get("/api/fights/987654321")));
        assertThat(table.send(stranger, "undo").statusCode()).isEqualTo(404);
    }
}
