package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Skill.ACROBATICS;
import static tablewright.rules.content.Skill.ATHLETICS;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightAmong;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class ShoveTest {
    private final Figurine orc = orc().at(0, 0);
    private final Figurine mira =
            hero("Mira").skill(ATHLETICS, 2).carrying(SHIELD).at(1, 0);

    @Test
    @Rule("speed.shove.contest")
    void theHigherOfAthleticsAndAthleticsOrAcrobaticsWins() {
        assertThat(fightUnder(SPEED, orc, mira)
                        .askedAfter(shove(10, ATHLETICS, 10))
                        .who())
                .isEqualTo("orc");
        assertThat(fightUnder(SPEED, orc, mira)
                        .askedAfter(shove(10, ATHLETICS, 12))
                        .who())
                .isEqualTo("mira");
        mira.skill(ACROBATICS, 5);
        assertThat(fightUnder(SPEED, orc, mira)
                        .askedAfter(shove(10, ACROBATICS, 9))
                        .who())
                .isEqualTo("mira");
    }

    @ParameterizedTest
    @CsvSource({"prone, 0, 1, true", "push, 0, 2, false", "drive-5, 1, 2, false", "drive-10, 2, 3, false"})
    @Rule("speed.shove.winner")
    void aWinningAttackerTopplesPushesOrDrives(String outcome, int orcX, int miraX, boolean prone) {
        var scene = fightUnder(SPEED, orc, mira).when(shove(10, ATHLETICS, 10), orc.picks(outcome));
        scene.then(orc).isAt(orcX, 0);
        scene.then(mira).isAt(miraX, 0).isUnhurt();
        assertThat(scene.the(mira).has(PRONE)).isEqualTo(prone);
    }

    @Test
    @Rule("speed.shove.winner")
    void aWinningDefenderHasTheSameChoiceAndAWallStopsThePush() {
        fightUnder(SPEED, orc, mira)
                .when(shove(10, ATHLETICS, 12), mira.picks("prone"))
                .then(orc)
                .is(PRONE);
        var scene = fightAmong(Set.of(new Square(-2, 0)), SPEED, orc, mira)
                .when(shove(10, ATHLETICS, 12), mira.picks("drive-10"));
        scene.then(orc).isAt(-1, 0);
        scene.then(mira).isAt(0, 0);
    }

    @Test
    @Rule("speed.shove.winner")
    void aCreatureTwoSizesLargerIsNotMoved() {
        assertThat(fightUnder(SPEED, orc.size(Size.SMALL), mira).offeredAfter(shove(10, ATHLETICS, 10)))
                .contains("prone");
        fightUnder(SPEED, orc, mira.size(Size.LARGE))
                .when(shove(10, ATHLETICS, 10))
                .then(mira)
                .isAt(1, 0)
                .isNot(PRONE)
                .isUnhurt();
    }

    @Test
    @Rule("speed.shove.tie")
    void onATieBothHoldTheirGround() {
        var scene = fightUnder(SPEED, orc, mira).when(shove(10, ATHLETICS, 11));
        scene.then(orc).isAt(0, 0).isNot(PRONE);
        scene.then(mira).isAt(1, 0).isNot(PRONE).isUnhurt();
    }

    /** The orc's Athletics is +3. */
    private Cue shove(int orcRoll, Skill resistedWith, int miraRoll) {
        return Cue.all(
                orc.attacks(),
                mira.picks("shield-block"),
                tie(orc, mira, 4),
                orc.picks("shove"),
                orc.check(ATHLETICS, orcRoll),
                mira.check(resistedWith, miraRoll));
    }
}
