package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.api.Characters;

@QuarkusTest
class FallingTest {
    @Inject
    Characters characters;

    @Test
    void aFallInAFightAsksItsOwnerForTheDiceAndItsInjuryReachesTheSheet() {
        var table =
                new Tabletop("revised").against(foes("orc", 1)).inOrder("Mira").withTypedDice();

        table.command("perform", "target", table.idOf("Mira"), "deed", "fall");
        table.command("answer", "question", table.state().getString("questions[0].id"), "choice", "20");
        for (var faces : List.of(List.of(2), List.of(3, 4), List.of(7))) {
            table.command("answer", "question", table.questionFor("Mira"), "dice", faces);
        }

        assertThat(table.combatant("Mira")).containsEntry("maxHitPoints", 23);
        assertThat(characters.sheets(table.group.id()).get(0).vitals().timers())
                .extracting(it -> it.effect().label())
                .containsExactly("Cracked ribs: disadvantage on CON saves");
        table.player
                .api()
                .body(Map.of("characters", List.of(table.character)))
                .post(table.group.api("/ventures/short-rest"))
                .then()
                .statusCode(409);
    }
}
