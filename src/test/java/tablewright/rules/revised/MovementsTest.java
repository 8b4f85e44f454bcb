package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Skill.STEALTH;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.fight.effects.DoubledSpeed;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class MovementsTest {
    private final Figurine mira = hero("Mira").proficiency(3);
    private final Figurine orc = monster("Orc").attack("Claw", 0, slashing("5"));
    private final Cue miraMoves = Cue.all(orc.declares("nothing"), mira.declares("move"));

    @Test
    @Rule("revised.turn.move")
    void aMoveSpendsAFootAFootUpToTheSpeed() {
        var scene = fightUnder(REVISED, mira.at(0, 0), orc.at(0, 9)).when(miraMoves);
        assertThat(scene.offeredAfter(mira.picks("move"))).contains("B1", "G1").doesNotContain("H1");
        scene.when(mira.picks("move"), mira.picks("E1")).then(mira).isAt(4, 0).hasFeetLeft(10);
    }

    @Test
    @Rule("revised.turn.move")
    void aCrawlSpendsTwoFeetAFoot() {
        fightUnder(REVISED, mira, orc)
                .given(mira, PRONE)
                .when(miraMoves, mira.moves(10))
                .then(mira)
                .hasFeetLeft(10);
    }

    @Test
    @Rule("revised.turn.split-move")
    void unspentSpeedServesLaterTurnsUntilItIsGone() {
        var scene =
                fightUnder(REVISED, mira, orc).when(miraMoves, mira.moves(20), mira.endsTurn(), mira.declares("move"));
        assertThat(scene.offeredAfter(mira.picks("move"))).containsExactly("5", "10");
        assertThat(scene.offeredAfter(mira.moves(10), mira.endsTurn()))
                .containsExactly("action", "bonus-action", "nothing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"disengage", "guard", "help", "hide", "stand-up"})
    @Rule("revised.turn.movements")
    void eachMovementCostsHalfTheSpeedAndNotTheAction(String movement) {
        var scene = fightUnder(REVISED, mira.speed(40), orc).given(mira, PRONE).when(orc.declares("nothing"));
        assertThat(scene.offeredAfter(mira.declares("action"))).doesNotContain(movement);
        assertThat(scene.offeredAfter(mira.declares("move"), mira.moves(15))).doesNotContain(movement);
        var dice = movement.equals("hide") ? mira.check(STEALTH, 15) : Cue.all();
        scene.when(mira.declares("move"), mira.picks(movement), dice).then(mira).hasFeetLeft(20);
        assertThat(scene.offeredAfter(mira.endsTurn())).contains("action");
    }

    @Test
    @Rule("revised.turn.movements")
    void twoMovementsShareOneTurn() {
        var scene = fightUnder(REVISED, mira, orc)
                .given(mira, PRONE)
                .when(miraMoves, mira.picks("stand-up"), mira.picks("disengage"));
        scene.then(mira).hasFeetLeft(0).hasEffects("Declared a move", "Disengaged");
        assertThat(scene.offeredAfter()).containsExactly("drop-prone", "end-turn");
    }

    @Test
    @Rule("revised.turn.guard")
    void guardAddsProficiencyToArmorClassAgainstOneCreatureUntilTheRoundEnds() {
        var wolf = monster("Wolf").attack("Bite", 0, slashing("1"));
        var scene = fightUnder(REVISED, mira, orc, wolf)
                .when(wolf.declares("action"), orc.declares("action"), mira.declares("move"))
                .when(
                        mira.picks("guard"),
                        mira.picks(orc),
                        mira.endsTurn(),
                        mira.declares("nothing"),
                        orc.attacks(),
                        orc.attackRoll(12, 12));
        scene.when(orc.declares("nothing"), wolf.attacks(), wolf.attackRoll(10, 10))
                .then(mira)
                .hasLost(1);
        assertThat(scene.log()).contains("Orc misses: 12 against AC 13 (10 as listed + 3 Guard).");
        scene.when(wolf.declares("nothing")).untilAsked().then(mira).hasEffects();
    }

    @Test
    @Rule("revised.turn.guard")
    void guardAddsProficiencyToThatCreaturesDexteritySavesOnly() {
        var wolf = monster("Wolf");
        var poison = new SaveEffect("Poison", Ability.CON, 13, fire("1"), false, null, false, Potency.MUNDANE);
        var scene = fightUnder(REVISED, mira, orc, wolf)
                .when(wolf.declares("nothing"), miraMoves, mira.picks("guard"), mira.picks(orc));
        scene.forcing(orc, fireball(13, "8"), mira)
                .when(mira.d20(10))
                .then(mira)
                .hasLost(4);
        scene.forcing(wolf, fireball(13, "8"), mira)
                .when(mira.d20(12))
                .then(mira)
                .hasLost(4 + 8);
        scene.forcing(orc, poison, mira).when(mira.d20(12)).then(mira).hasLost(4 + 8 + 1);
    }

    @Test
    @Rule("revised.turn.guard")
    void guardNeedsACreatureWithinFiveFeet() {
        assertThat(fightUnder(REVISED, mira.at(0, 0), orc.at(1, 1)).offeredAfter(miraMoves))
                .contains("guard");
        assertThat(fightUnder(REVISED, mira, orc.at(2, 0)).offeredAfter(miraMoves))
                .doesNotContain("guard");
    }

    @Test
    @Rule("revised.turn.extra-move")
    void aDoubledSpeedIsASecondMoveAndNotALongerOne() {
        var scene =
                fightUnder(REVISED, mira, orc).given(mira, new DoubledSpeed()).when(miraMoves);
        assertThat(scene.offeredAfter(mira.picks("move"))).last().isEqualTo("30");
        assertThat(scene.offeredAfter(mira.moves(30))).containsExactly("drop-prone", "end-turn");
        scene.when(mira.picks("disengage"), mira.moves(10), mira.endsTurn(), mira.declares("move"))
                .then(mira)
                .hasFeetLeft(35);
        assertThat(scene.offeredAfter(mira.picks("move"))).last().isEqualTo("30");
        scene.when(mira.moves(30), mira.endsTurn(), mira.declares("move"), mira.picks("move"))
                .then(mira)
                .hasFeetLeft(0);
    }
}
