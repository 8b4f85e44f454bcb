package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.FRIGHTENED;
import static tablewright.rules.content.Condition.GRAPPLED;
import static tablewright.rules.content.Condition.INCAPACITATED;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Skill.ACROBATICS;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class DefensiveActionsTest {
    private static final SaveEffect PSYCHIC_BLAST =
            new SaveEffect("Psychic Blast", Ability.INT, 15, null, false, FRIGHTENED, false, Potency.MUNDANE);

    private final Figurine orc = orc().attacksPerAction(2);
    private final Figurine mira = hero("Mira").wielding(MACE).carrying(SHIELD);

    @Test
    @Rule("speed.action.ready-dodge")
    void oneAttackIsDodgedWithNoSpeedRollButWithItsCostAndFooting() {
        var scene = fightUnder(SPEED, mira, orc).when(mira.picks("ready-dodge"));
        assertThat(scene.offeredAfter()).doesNotContain("attack-0");
        assertThat(scene.offeredAfter(mira.endsTurn(), orc.attacks()))
                .containsExactly("dodge", "dive", "dodge-in-place");
        scene.when(mira.endsTurn(), orc.attacks(), mira.picks("dodge"), orc.attackRoll(19), mira.check(ACROBATICS, 2))
                .then(mira)
                .isUnhurt()
                .is(PRONE)
                .hasFeetLeft(25);
        assertThat(scene.askedAfter(orc.attacks(), mira.picks("dodge-in-place")).kind())
                .isEqualTo("speed roll");
    }

    @Test
    @Rule("speed.action.ready-dodge")
    void readyDodgeWaitsForAnAttackThatIsPerceivedAndCanBeADive() {
        fightUnder(SPEED, mira, orc)
                .given(orc, new Hiding(15))
                .when(mira.picks("ready-dodge"), mira.endsTurn(), orc.attacks(), orc.attackRoll(1, 1))
                .when(orc.attacks(), mira.picks("dive"))
                .then(mira)
                .isUnhurt()
                .hasFeetLeft(20);
    }

    @Test
    @Rule("speed.action.ready-dodge")
    void readyDodgeReplacesTheDodgeActionAndEndsAsTheNextTurnStarts() {
        var scene = fightUnder(SPEED, mira, orc);
        assertThat(scene.offeredAfter()).doesNotContain("dodge");
        scene.when(mira.picks("ready-dodge"), mira.endsTurn(), orc.endsTurn())
                .untilAsked()
                .then(mira)
                .hasEffects();
    }

    @ParameterizedTest
    @CsvSource({"GRAPPLED", "RESTRAINED"})
    @Rule({"speed.action.conditions", "speed.action.endure"})
    void theHeldCanOnlyEndure(Condition condition) {
        assertThat(fightUnder(SPEED, mira, orc).given(mira, condition).offeredAfter())
                .contains("endure")
                .doesNotContain("ready-dodge", "raise-shield");
    }

    @Test
    @Rule({"speed.action.conditions", "speed.action.endure"})
    void theIncapacitatedTakeNoDefensiveAction() {
        assertThat(fightUnder(SPEED, mira, orc)
                        .given(mira, INCAPACITATED)
                        .askedAfter()
                        .who())
                .isEqualTo("orc");
    }

    @Test
    @Rule("speed.action.conditions")
    void whatWasPreparedDoesNotWorkOnceGrappled() {
        for (var action : List.of(mira.picks("ready-dodge"), Cue.all(mira.picks("raise-shield"), mira.picks("next")))) {
            fightUnder(SPEED, mira, orc)
                    .when(action, mira.endsTurn())
                    .given(mira, GRAPPLED)
                    .when(orc.attacks(), orc.attackRoll(10), orc.d8(1))
                    .then(mira)
                    .hasLost(4);
        }
    }

    @Test
    @Rule("speed.action.endure")
    void endureGivesAdvantageOnOneSaveOfTheBearersChoosing() {
        var scene = fightUnder(SPEED, mira, orc).when(mira.picks("endure"), mira.endsTurn());
        scene.forcing(orc, PSYCHIC_BLAST, mira).when(mira.picks("Keep it for later"), mira.d20(15));
        scene.forcing(orc, PSYCHIC_BLAST, mira)
                .when(mira.picks("Take advantage"), mira.d20(2, 15))
                .then(mira)
                .hasEffects();
        scene.forcing(orc, PSYCHIC_BLAST, mira).when(mira.d20(14)).then(mira).is(FRIGHTENED);
    }

    @Test
    @Rule("speed.action.endure")
    void endureLastsUntilTheEndOfTheNextTurn() {
        var scene =
                fightUnder(SPEED, mira, orc).when(mira.picks("endure"), mira.endsTurn(), orc.endsTurn(), mira.moves(5));
        scene.then(mira).hasEffects("Enduring");
        scene.when(mira.endsTurn()).then(mira).hasEffects();
    }

    @Test
    @Rule("speed.action.endure")
    void whatIsNotPerceivedIsNotEndured() {
        fightUnder(SPEED, mira, orc)
                .when(mira.picks("endure"))
                .given(orc, INVISIBLE)
                .forcing(orc, PSYCHIC_BLAST, mira)
                .when(mira.d20(15))
                .then(mira)
                .hasEffects("Enduring");
    }
}
