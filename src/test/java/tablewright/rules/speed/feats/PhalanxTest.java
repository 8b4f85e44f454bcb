package tablewright.rules.speed.feats;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.fighter;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.orc;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class PhalanxTest {
    private final Figurine orc = orc().at(2, 0);
    private final Figurine mira =
            mira(fighter(16, 10, MACE).under("speed").choosing("phalanx")).at(0, 0);
    private final Cue stepsIn = orc.movesTo(1, 0);
    private final Cue shovedBack = Cue.all(mira.picks("shove"), mira.d20(18), orc.d20(2));
    private final Scene scene = fightUnder(SPEED, mira, orc).when(mira.picks("phalanx"), mira.endsTurn());

    @Test
    @Rule("speed.style.phalanx-stance")
    void theGroundAroundIsDifficultUntilTheNextTurn() {
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
        scene.when(stepsIn, mira.picks("pass")).then(orc).isAt(1, 0).hasFeetLeft(20);
        scene.when(orc.endsTurn(), mira.endsTurn(), orc.movesTo(1, 1)).then(orc).hasFeetLeft(25);
    }

    @Test
    @Rule("speed.style.phalanx-shove")
    void aShoveCostsNoReactionAndPushesBackFiveFeet() {
        assertThat(scene.offeredAfter(stepsIn)).containsExactly("shove", "pass");
        scene.when(stepsIn, shovedBack).then(orc).isAt(2, 0);
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isTrue();
    }

    @Test
    @Rule("speed.style.phalanx-re-entry")
    void whoeverComesBackIsShovedWithAdvantage() {
        scene.when(stepsIn, shovedBack, stepsIn, mira.picks("shove"), mira.d20(1, 18), orc.d20(10))
                .then(orc)
                .isAt(2, 0);
    }

    @Test
    @Rule({"speed.style.phalanx-re-entry", "speed.style.phalanx-limit"})
    void orIsAttackedAndDefendsWithDisadvantageWhichEndsTheShoves() {
        scene.when(
                        stepsIn,
                        shovedBack,
                        stepsIn,
                        mira.picks("attack"),
                        orc.picks("parry"),
                        mira.speedRoll(10),
                        orc.speedRoll(20, 2),
                        mira.attackRoll(10),
                        mira.d6(2))
                .then(orc)
                .hasLost(5);
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        scene.then(mira).hasEffects("Phalanx stance: no more shoves");
    }

    @Test
    @Rule("speed.style.phalanx-limit")
    void aFailedShoveIsTheLast() {
        scene.when(stepsIn, mira.picks("shove"), mira.d20(2), orc.d20(18))
                .when(orc.movesTo(2, 0), mira.picks("pass"), stepsIn)
                .then(orc)
                .isAt(1, 0);
    }

    @Test
    void withNoMapTheDmSaysWhoStepsIn() {
        var guard = mira(fighter(16, 10, MACE).under("speed").choosing("phalanx"));
        var foe = orc();
        assertThat(fightUnder(SPEED, guard, foe)
                        .toldAfter(
                                guard.picks("phalanx"),
                                guard.endsTurn(),
                                foe.moves(10),
                                foe.isRuled("yes"),
                                shovedBack))
                .contains("Mira pushes Orc 5 ft.");
    }
}
