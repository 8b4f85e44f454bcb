package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

@QuarkusTest
class UndoTest {

    @Test
    void undoTakesBackAWholeAttackAndKeepsItInTheLogStruckThrough() {
        var table = new Tabletop("standard")
                .against(foes("orc", 1))
                .inOrder("Orc", "Mira")
                .withTypedDice();
        table.choose("Orc", "attack-0");
        table.roll("Orc", 15);
        table.roll("Orc", 7);
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(20);

        var after = table.command("undo");

        assertThat(table.hitPoints("Mira")).isEqualTo(30);
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(30);
        assertThat(after.getList("questions[0].options.key")).contains("attack-0");
        assertThat(after.getList("log.findAll { it.undone }.text")).contains("Mira takes 10 damage.");
    }

    @Test
    void undoingEveryCommandOfARandomFightVisitsItsStatesInReverse() {
        var table = new Tabletop("speed-revised").against(foes("veteran", 1), foes("goblin", 2));
        var random = new SplittableRandom(7);
        var atRest = new ArrayDeque<Object>();
        var now = table.state();
        for (int i = 0; i < 60 && now.get("winner") == null; i++) {
            if (isBetweenActions(now)) {
                atRest.push(position(now));
            }
            List<String> options = now.getList("questions[0].options.key");
            now = table.command(
                    "answer",
                    "question",
                    now.get("questions[0].id"),
                    "choice",
                    options.get(random.nextBoolean() ? 0 : random.nextInt(options.size())));
        }

        assertThat(atRest).hasSizeGreaterThan(2);
        while (!atRest.isEmpty()) {
            assertThat(position(table.command("undo"))).isEqualTo(atRest.pop());
        }
        assertThat(refusal(409, table.send(table.dm, "undo"))).isEqualTo("There is nothing to undo.");
    }

    private static boolean isBetweenActions(JsonPath fight) {
        return List.of("turn", "declaration").contains(fight.getString("questions[0].kind"));
    }

    private static Object position(JsonPath fight) {
        return Arrays.asList(
                fight.get("round"),
                fight.get("phase"),
                fight.get("active"),
                fight.get("combatants"),
                fight.get("questions[0].options"));
    }

    @Test
    void theLastBlowCanBeUndoneUntilACharacterHasChanged() {
        var table = new Tabletop("standard").against(foes("goblin", 1));
        table.damage("Mira", 19);
        assertThat(table.damage("Goblin", 7).getString("winner")).isEqualTo("party");
        assertThat(table.command("undo").getString("winner")).isNull();
        table.damage("Goblin", 7);

        long first = table.id;
        table.against(foes("wolf", 1));
        assertThat(table.hitPoints("Mira")).as("a character keeps its wounds").isEqualTo(11);
        table.damage("Mira", 1);
        table.command("end-fight");

        table.id = first;
        assertThat(refusal(409, table.send(table.dm, "undo"))).contains("Mira has changed since");
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(10);
    }

    @Test
    void anUndoSaysWhatItTookBackAndNoBotPlaysOn() {
        var table = new Tabletop("standard").against(foes("goblin", 1)).inOrder("Goblin", "Mira");
        table.choose("Goblin", "dodge");
        table.command("settings", "target", table.idOf("Goblin"), "bot", true);

        var after = table.command("undo");

        assertThat(after.getString("questions[0].who")).isEqualTo("Goblin");
        assertThat(table.log()).endsWith("The DM takes back: Goblin takes the Dodge action.");
    }

    @Test
    void oneUndoTakesBackAllThatTheBotsPlayed() {
        var table = new Tabletop("speed").against(foes("goblin", 3));
        var before = table.state().get("combatants");
        assertThat(table.command("auto-play").getString("winner")).isIn("party", "foes");

        assertThat(table.command("undo").<Object>get("combatants")).isEqualTo(before);
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(30);
    }
}
