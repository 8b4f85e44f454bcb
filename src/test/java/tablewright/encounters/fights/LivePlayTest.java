package tablewright.encounters.fights;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.encounters.fights.Tabletop.foes;
import static tablewright.encounters.fights.Tabletop.ok;
import static tablewright.encounters.fights.Tabletop.refusal;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.testing.Race;

@QuarkusTest
class LivePlayTest {

    /** An orc swings its greataxe at Mira, who has not yet chosen a defense. */
    private static Tabletop orcAttacksMira() {
        var table = new Tabletop("speed")
                .against(foes("orc", 1))
                .inOrder("Orc", "Mira")
                .withTypedDice();
        table.choose("Orc", "attack-0");
        return table;
    }

    @Test
    void aPlayerParriesWithRealDiceAndTheLogShowsTheArithmetic() {
        var table = orcAttacksMira();
        ok(table.send(table.player, "answer", "question", table.questionFor("Mira"), "choice", "parry-0"));
        assertThat(table.state().getList("questions.who"))
                .as("both speed rolls at once")
                .containsExactly("Orc", "Mira");
        table.roll("Mira", 14);
        table.roll("Orc", 9);
        table.roll("Orc", 12);
        table.roll("Orc", 11);
        table.roll("Mira", 4);

        assertThat(table.log())
                .containsSubsequence(
                        "Orc, speed roll: 9 + 0 weapon speed + 3 STR = 12",
                        "Mira, speed roll: 14 + 2 weapon speed + 3 STR = 19",
                        "Orc hits: 17 against Accuracy Check 10.",
                        "Orc, damage: 11 (1d12) + 3 = 14 slashing",
                        "Mira, parry: 4 (1d8) + 3 STR = 7",
                        "Mira takes 4 damage (7 - 3 DR).");
        assertThat(table.hitPoints("Mira")).isEqualTo(26);
        assertThat(table.sheet().getInt("hitPoints")).isEqualTo(26);
    }

    @Test
    void aStandingChoiceAnswersWhenItCanAndIsKeptForTheNextFight() {
        var table = new Tabletop("speed").against(foes("orc", 1)).inOrder("Orc", "Mira");
        ok(table.send(
                table.player,
                "settings",
                "target",
                table.idOf("Mira"),
                "standing",
                List.of("defense=parry", "goad=no")));
        table.command("end-fight");

        table.against(foes("orc", 1)).inOrder("Orc", "Mira");
        table.choose("Orc", "attack-0");
        assertThat(table.log()).contains("Mira defends: Parry with Longsword.");

        table.command("undo");
        var thrown = table.choose("Orc", "attack-2");
        assertThat(thrown.getString("questions[0].kind"))
                .as("a javelin cannot be parried")
                .isEqualTo("defense");
    }

    @ParameterizedTest
    @ValueSource(strings = {"21", "0", "-3", "x", "3 4", "", "1.5", "99999999999"})
    void aWrongDieIsRefusedAndTheFightIsIntact(String typed) {
        var table = orcAttacksMira();
        table.choose("Mira", "dodge");
        var before = table.state().prettify();

        var refused = table.send(table.player, "answer", "question", table.questionFor("Mira"), "dice", List.of(typed));

        assertThat(refusal(400, refused)).contains("d20");
        assertThat(table.state().prettify()).isEqualTo(before);
    }

    @Test
    void aStaleAnswerAnUnknownOptionAndSomebodyElsesQuestionAreRefused() {
        var table = orcAttacksMira();
        String defense = table.questionFor("Mira");
        assertThat(refusal(400, table.send(table.player, "answer", "question", defense, "choice", "fly")))
                .contains("not one of the options");
        assertThat(refusal(403, table.send(table.group.join(), "answer", "question", defense, "choice", "dodge")))
                .contains("somebody else's");
        table.choose("Mira", "dodge");
        var before = table.state().prettify();

        assertThat(refusal(409, table.send(table.player, "answer", "question", defense, "choice", "dive")))
                .contains("already been answered");
        assertThat(refusal(
                        403,
                        table.send(table.player, "answer", "question", table.questionFor("Orc"), "dice", List.of(1))))
                .contains("somebody else's");
        assertThat(table.state().prettify()).isEqualTo(before);
    }

    @Test
    void ofSeveralAnswersAtOnceOneCounts() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Mira", "Ogre");
        String turn = table.questionFor("Mira");

        var statuses = Race.of(
                6,
                runner -> table.send(table.player, "answer", "question", turn, "choice", "attack-0")
                        .statusCode());

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
        assertThat(table.log()).containsOnlyOnce("Mira attacks Ogre: Longsword.");
    }

    @Test
    void aDoubleTapAppliesOnceAndDifferentCommandsAllApply() {
        var table = new Tabletop("standard").against(foes("ogre", 1));
        var damage = Tabletop.body("damage", "target", table.idOf("Ogre"), "amount", 5);

        var statuses = Race.of(
                8,
                runner -> table.dm
                        .api()
                        .header("Idempotency-Key", "tap-" + runner % 4)
                        .body(damage)
                        .post(table.api() + "/commands")
                        .statusCode());

        assertThat(statuses).containsOnly(200);
        assertThat(table.hitPoints("Ogre")).isEqualTo(59 - 4 * 5);
    }

    @Test
    void aPlayerCanGoBackFromTheTargetsButNotFromTheDice() {
        var table =
                new Tabletop("standard").against(foes("orc", 2)).inOrder("Mira").withTypedDice();
        table.choose("Mira", "attack-0");
        assertThat(ok(table.send(table.player, "back", "question", table.questionFor("Mira")))
                        .getString("questions[0].kind"))
                .isEqualTo("turn");

        table.choose("Mira", "attack-0");
        table.choose("Mira", table.idOf("Orc 2"));
        assertThat(refusal(409, table.send(table.player, "back", "question", table.questionFor("Mira"))))
                .contains("too late");
    }

    @Test
    void anEditInMidAttackLeavesTheAttackAndItsQuestionOpen() {
        var table = orcAttacksMira();
        String defense = table.questionFor("Mira");

        table.damage("Orc", 5);

        assertThat(table.questionFor("Mira")).isEqualTo(defense);
        table.command("undo");
        assertThat(table.hitPoints("Orc")).isEqualTo(15);
        assertThat(table.questionFor("Mira")).isEqualTo(defense);
    }

    @Test
    void anAnswerThatNoLongerFitsRestartsTheActionWithANotice() {
        var table = orcAttacksMira();
        table.choose("Mira", "dodge");

        var after = table.command("add-effect", "target", table.idOf("Mira"), "effect", "grappled");

        assertThat(after.getString("questions[0].kind")).isEqualTo("turn");
        assertThat(table.log())
                .contains("Something has changed, so that action starts again.")
                .doesNotContain("Mira defends: Dodge.");
    }

    @Test
    void aChangeThatWouldThrowAwayRolledDiceIsRefused() {
        var table = new Tabletop("standard")
                .against(foes("ogre", 1))
                .inOrder("Mira")
                .withTypedDice();
        table.choose("Mira", "attack-0");
        table.roll("Mira", 15);

        var advantage = table.send(table.player, "add-effect", "target", table.idOf("Mira"), "effect", "advantage");

        assertThat(refusal(400, advantage)).contains("already rolled");
        table.damage("Ogre", 2);
        table.roll("Mira", 5);
        assertThat(table.hitPoints("Ogre")).isEqualTo(59 - 2 - 8);
    }

    @Test
    void aCreaturesTurnEndsWithItsLastAttackAndACharactersDoesNot() {
        var table = new Tabletop("standard").against(foes("thug", 1)).inOrder("Thug", "Mira");
        table.command("temporary-hit-points", "target", table.idOf("Mira"), "amount", 50);

        assertThat(table.choose("Thug", "attack-0").getString("questions[0].who"))
                .isEqualTo("Thug");
        assertThat(table.choose("Thug", "attack-0").getString("questions[0].who"))
                .isEqualTo("Mira");
        assertThat(table.choose("Mira", "attack-0").getString("questions[0].who"))
                .isEqualTo("Mira");
    }

    @Test
    void aCreatureWhoseActionTheDmDropsDoesNotDeclareItAgain() {
        var table = new Tabletop("revised").against(foes("ogre", 1));
        table.choose("Mira", "nothing");

        var after = table.choose("Ogre", "end-turn");

        assertThat(after.getInt("round")).isEqualTo(2);
    }

    @Test
    void aForcedSaveAsksEveryTargetAtOnce() {
        var table = new Tabletop("standard")
                .against(foes("orc", 1), foes("ogre", 1))
                .withTypedDice();
        table.command(
                "force-save",
                "target",
                table.idOf("Orc"),
                "name",
                "Fireball",
                "ability",
                "DEX",
                "dc",
                13,
                "amount",
                "2d6",
                "damageType",
                "fire",
                "halfOnSave",
                true,
                "targets",
                List.of(table.idOf("Mira"), table.idOf("Ogre")));
        table.roll("Ogre", 13);
        table.roll("Mira", 12);
        table.roll("Orc", 5, 6);

        assertThat(table.hitPoints("Mira")).isEqualTo(30 - 5);
        assertThat(table.hitPoints("Ogre")).isEqualTo(59 - 11);
    }

    @Test
    void aPlayerTakesAnOpportunityAttackWhenAFoeMoves() {
        var table = new Tabletop("standard").against(foes("ogre", 1)).inOrder("Ogre", "Mira");
        assertThat(refusal(400, table.send(table.player, "react", "target", table.idOf("Mira"))))
                .contains("no reaction");
        table.choose("Ogre", "move");
        table.choose("Ogre", "20");

        ok(table.send(table.player, "react", "target", table.idOf("Mira")));
        var after = table.choose("Mira", "attack-0");

        assertThat(table.log()).contains("Mira attacks Ogre: Longsword.");
        assertThat(after.getString("questions[0].who")).isEqualTo("Ogre");
    }

    @Test
    void underRevisedRoundsCharactersDeclareAndCreaturesDeclareByThemselves() {
        var table = new Tabletop("revised").against(foes("ogre", 1));
        assertThat(table.state().getString("phase")).isEqualTo("declarations");

        var after = table.choose("Mira", "move");

        assertThat(after.getString("phase")).isEqualTo("cycle 1");
        assertThat(table.log()).contains("Mira declares a move.", "Ogre declares an action.");
    }
}
