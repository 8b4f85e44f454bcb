package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One command for a whole group's attacks or saves, and turns that are handed to the bot. */
@QuarkusTest
class GroupTurnsTest {
    private static final String[] GOBLINS_FIRST = {"Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Mira"};

    /** Under 5E Revised she declares before anybody acts. */
    private static Tabletop atTheGoblinsTurn(String preset) {
        var table = new Tabletop(preset).against(foes("goblin", 4)).inOrder(GOBLINS_FIRST);
        table.command("temporary-hit-points", "target", table.idOf("Mira"), "amount", 500);
        if (!table.state().getString("phase").isEmpty()) table.choose("Mira", "action");
        return table;
    }

    private static List<String> attacks(Tabletop table) {
        return table.log().stream()
                .filter(line -> line.matches("\\w+ \\d attacks .*"))
                .toList();
    }

    private static List<String> idsOf(Tabletop table, String... names) {
        return Stream.of(names).map(table::idOf).toList();
    }

    @Test
    void aGroupRollsOneInitiativeUnlessEachIsToRollItsOwn() {
        var table = new Tabletop("standard")
                .against(foes("goblin", 4), Map.of("creature", "orc", "count", 3, "ownInitiative", true));

        assertThat(table.log())
                .filteredOn(line -> line.matches("Goblin.*initiative.*"))
                .hasSize(1);
        assertThat(table.log())
                .filteredOn(line -> line.matches("Orc.*initiative.*"))
                .hasSize(3);
        assertThat(Set.copyOf(table.state().getList("combatants.findAll { it.name.startsWith('Goblin') }.initiative")))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "revised"})
    void allAttackOnOneCommandAndOneUndoTakesItBack(String preset) {
        var table = atTheGoblinsTurn(preset);
        var before = table.state();
        assertThat(before.getInt("groupTurn.count")).isEqualTo(4);

        var after = table.command("group-attack", "attack", "shortbow", "targets", idsOf(table, "Mira"));

        assertThat(attacks(table)).hasSize(4).allMatch(line -> line.contains("Mira") && line.contains("Shortbow"));
        assertThat(after.getList("questions.who")).containsExactly("Mira");

        var undone = table.command("undo");
        assertThat(undone.getList("combatants")).isEqualTo(before.getList("combatants"));
        assertThat(undone.getList("questions.who")).containsExactly("Goblin 1");
        assertThat(attacks(table)).isEmpty();
    }

    @Test
    void itStopsOnlyForTheDefenderAndIsStillOneUndo() {
        var table = atTheGoblinsTurn("speed");
        var before = table.state().getList("combatants");

        table.command("group-attack", "attack", "attack-0", "targets", idsOf(table, "Mira"));
        for (int i = 1; i <= 4; i++) {
            assertThat(table.state().getList("questions.kind")).containsExactly("defense");
            ok(table.send(table.player, "answer", "question", table.questionFor("Mira"), "choice", "none"));
        }

        assertThat(attacks(table)).hasSize(4);
        assertThat(table.command("undo").getList("combatants")).isEqualTo(before);
    }

    @Test
    void undoInTheMiddleCallsOffTheRest() {
        var table = atTheGoblinsTurn("speed");
        table.command("group-attack", "attack", "Scimitar", "targets", idsOf(table, "Mira"));
        table.choose("Mira", "none");

        assertThat(table.command("undo").getList("questions.who")).containsExactly("Goblin 1");
        assertThat(attacks(table)).isEmpty();
    }

    @Test
    void attacksAreDealtOutOverSeveralTargetsWithEveryAttackOfAMultiattack() {
        var table = new Tabletop("standard").against(foes("thug", 4));
        table.command("join", "creature", "hill-giant", "side", "party");
        table.command("set-initiative", "target", table.idOf("Thug 2"), "amount", 60, "group", true);
        table.command("temporary-hit-points", "target", table.idOf("Mira"), "amount", 500);

        table.command("group-attack", "attack", "Mace", "targets", idsOf(table, "Mira", "Hill Giant"));

        assertThat(attacks(table)).hasSize(8);
        assertThat(attacks(table))
                .allMatch(line -> line.matches("Thug [13] attacks Mira.*|Thug [24] attacks Hill Giant.*"));
    }

    @Test
    void whenTheTargetFallsTheRestWaitForNewOrders() {
        var table = new Tabletop("standard").against(foes("ogre", 30));
        table.command("join", "creature", "commoner", "side", "party");
        table.command("set-initiative", "target", table.idOf("Mira"), "amount", -20);
        table.command("set-initiative", "target", table.idOf("Commoner"), "amount", -21);

        var after = table.command("group-attack", "attack", "Greatclub", "targets", idsOf(table, "Commoner"));

        assertThat(table.hitPoints("Commoner")).isZero();
        assertThat(table.hitPoints("Mira")).isEqualTo(30);
        assertThat(after.getString("questions[0].who")).startsWith("Ogre");
    }

    @Test
    void badOrdersAreRefusedByCause() {
        var table = atTheGoblinsTurn("standard");
        var mira = idsOf(table, "Mira");

        assertThat(refusal(400, table.send(table.dm, "group-attack", "attack", "Lance", "targets", mira)))
                .contains("Scimitar, Shortbow");
        assertThat(refusal(400, table.send(table.dm, "group-attack", "attack", "Scimitar")))
                .contains("at least one target");
        assertThat(refusal(
                        400,
                        table.send(
                                table.dm, "group-attack", "attack", "Scimitar", "targets", idsOf(table, "Goblin 2"))))
                .contains("not the id of an enemy");
        assertThat(refusal(409, table.send(table.dm, "bot-turn", "target", table.idOf("Goblin 2"))))
                .contains("moved on");
        refusal(403, table.send(table.player, "group-attack", "attack", "Scimitar", "targets", mira));
        assertThat(attacks(table)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "revised"})
    void theBotPlaysOneTurnOrTheRestOfTheGroups(String preset) {
        var table = atTheGoblinsTurn(preset);

        assertThat(table.command("bot-turn").getList("questions.who")).containsExactly("Goblin 2");
        assertThat(table.command("bot-turn", "group", true).getList("questions.who"))
                .containsExactly("Mira");
        assertThat(attacks(table)).hasSize(4);
    }

    @Test
    void theBotKeepsACreatureUntilTheDmTakesOver() {
        var table = atTheGoblinsTurn("standard");

        table.command("bot-plays", "target", table.idOf("Goblin 1"), "group", true);
        table.command("bot-stops", "target", table.idOf("Goblin 3"));

        assertThat(table.choose("Mira", "end-turn").getList("questions.who")).containsExactly("Goblin 3");
        assertThat(attacks(table)).hasSize(6);
    }

    @Test
    void aWholeSideSavesAtOnce() {
        var table = atTheGoblinsTurn("standard");

        table.command(
                "force-save",
                "target",
                table.idOf("Mira"),
                "targets",
                "foes",
                "ability",
                "dex",
                "dc",
                30,
                "amount",
                "3 fire");

        assertThat(table.state().getList("combatants.findAll { it.side == 'foes' }.hitPoints"))
                .containsExactly(4, 4, 4, 4);
    }
}
