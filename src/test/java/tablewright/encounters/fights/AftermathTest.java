package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tablewright.characters.Sheets;

/** The summary, XP, and what characters take away from a fight. */
@QuarkusTest
class AftermathTest {

    /** Mira hits the ogre once for 8, Tam falls, a goblin flees, and the ogre (450 XP) and a goblin (50) die. */
    private static Tabletop won() {
        var table = new Tabletop("standard").against(foes("ogre", 1), foes("goblin", 2));
        table.command("join", "character", table.typeIn(table.dm, "Tam"));
        table.inOrder("Mira").withTypedDice().choose("Mira", "attack-0");
        table.choose("Mira", table.idOf("Ogre"));
        table.roll("Mira", 15);
        table.roll("Mira", 5);
        table.damage("Tam", 30);
        table.command("remove", "target", table.idOf("Goblin 1"));
        table.damage("Goblin 2", 7);
        table.damage("Ogre", 51);
        return table;
    }

    @Test
    void theSummaryCountsDamageFallsAndTheXpOfTheDefeated() {
        var table = won();

        var summary = table.state().setRootPath("summary");
        assertThat(summary.getInt("rounds")).isEqualTo(1);
        assertThat(summary.getMap("xp")).isEqualTo(Map.of("total", 500, "characters", 2, "share", 250));
        assertThat(summary.getList("combatants.name")).containsExactly("Mira", "Tam", "Ogre", "Goblin 1", "Goblin 2");
        assertThat(summary.getList("combatants.fate")).containsExactly("Unhurt", "Dying", "Dead", "Left", "Dead");
        assertThat(summary.getList("combatants.damageDealt")).containsExactly(8, 0, 0, 0, 0);
        assertThat(summary.getList("combatants.damageTaken")).containsExactly(0, 30, 59, 0, 7);
        assertThat(summary.getInt("combatants[1].falls")).isEqualTo(1);

        var seen = table.seenBy(table.player);
        assertThat(seen.getList("summary.combatants.name")).containsExactly("Mira", "Tam");
        assertThat(seen.getString("summary.xp")).isNull();
    }

    @Test
    void xpIsAwardedOnceAndCanBeTakenBackEvenAfterARest() {
        var table = won();
        refusal(403, table.send(table.player, "award-xp"));

        table.command("award-xp");
        assertThat(refusal(409, table.send(table.dm, "award-xp"))).contains("has been awarded");
        assertThat(table.sheet().getInt("experience")).isEqualTo(900 + 250);
        assertThat(table.seenBy(table.player).getInt("summary.award")).isEqualTo(250);

        Sheets.change(table.dm, table.character, "damage", 1).statusCode(200);
        assertThat(table.command("undo").getString("winner")).isEqualTo("party");
        assertThat(table.sheet().getInt("experience")).isEqualTo(900);

        table.command("award-xp", "amount", "1,200 XP");
        assertThat(table.sheet().getInt("experience")).isEqualTo(900 + 1200);
        assertThat(table.sheet().getString("fightId")).isNull();
    }

    @Test
    void xpWaitsForTheEnd() {
        var table = new Tabletop("standard").against(foes("ogre", 1));

        assertThat(refusal(409, table.send(table.dm, "award-xp"))).contains("once the fight is over");
        table.command("end-fight");
        assertThat(refusal(400, table.send(table.dm, "award-xp"))).contains("say how much");
    }

    @Test
    void aCharacterTakesItsWoundsAndLastingConditionsToTheNextFight() {
        var table = new Tabletop("standard").against(foes("ogre", 1));
        String mira = table.idOf("Mira");
        table.command("damage", "target", mira, "amount", "19 fire");
        table.command("add-effect", "target", mira, "effect", "poisoned");
        table.command("add-effect", "target", mira, "effect", "exhaustion", "amount", 2);
        table.command("add-effect", "target", mira, "effect", "blinded", "rounds", 3);
        table.command("add-effect", "target", mira, "effect", "frightened", "source", table.idOf("Ogre"));
        table.command("end-fight");

        assertThat(table.sheet().getList("effects")).containsExactly("Poisoned", "Exhaustion 2");
        assertThat(table.against(foes("orc", 1)).combatant("Mira"))
                .containsEntry("hitPoints", 11)
                .containsEntry("effects", List.of("Poisoned", "Exhaustion 2"));

        table.command("lift-effect", "target", table.idOf("Mira"), "effect", "Exhaustion 2");
        assertThat(table.sheet().getInt("exhaustion")).isEqualTo(1);
    }

    @Test
    void anEffectByHandLastsItsRounds() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira");
        table.command(
                "add-effect",
                "target",
                table.idOf("Ogre"),
                "effect",
                "Blinded",
                "rounds",
                2,
                "whose",
                table.idOf("Mira"));

        for (int turn = 0; turn < 4; turn++) {
            assertThat(table.combatant("Ogre")).containsEntry("effects", List.of("Blinded"));
            table.command("end-turn");
        }
        assertThat(table.combatant("Ogre")).containsEntry("effects", List.of());
    }

    @Test
    void aPlayerWhoTypesDiceRollsTheSavesThatDamageByHandCauses() {
        var table = new Tabletop("revised").against(foes("ogre", 1));
        table.command("join", "creature", "guard", "side", "party");
        table.command("settings", "target", table.idOf("Mira"), "typesDice", true);

        table.damage("Mira", 1);
        assertThat(table.hitPoints("Mira")).isEqualTo(29);
        table.damage("Mira", 30);

        var asked = table.seenBy(table.player);
        assertThat(asked.getList("questions.dice.sides")).containsExactly(20);
        var faces = Collections.nCopies(asked.getInt("questions[0].dice.count"), 17);
        ok(table.send(table.player, "answer", "question", asked.getString("questions[0].id"), "dice", faces));
        assertThat(table.seenBy(table.player).getList("log.text", String.class))
                .anyMatch(line -> line.matches("Mira, .*save.*17.*"));
    }
}
