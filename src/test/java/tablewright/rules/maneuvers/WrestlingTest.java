package tablewright.rules.maneuvers;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class WrestlingTest {
    private final Figurine mira = hero("Mira").strength(16).wielding(MACE);
    private final Figurine orc = monster("Orc").dexterity(14).wielding(MACE);
    private final Cue grapples =
            Cue.all(mira.picks("grapple"), mira.check(Skill.ATHLETICS, 10), orc.check(Skill.ACROBATICS, 10));

    @Test
    void aGrappleTakesOneAttackAndStopsTheTarget() {
        var scene = fightUnder(STANDARD, mira.attacksPerAction(2), orc).when(grapples);

        scene.then(orc).is(Condition.GRAPPLED).hasFeetLeft(0);
        assertThat(scene.offeredAfter())
                .contains("attack-0", "shove", "release-orc")
                .doesNotContain("grapple", "dodge");
        assertThat(scene.offeredAfter(mira.attacks(), mira.d20(1))).doesNotContain("attack-0", "shove");
    }

    @Test
    void aTieChangesNothing() {
        fightUnder(STANDARD, mira, orc)
                .when(mira.picks("grapple"), mira.d20(10), orc.d20(11))
                .then(orc)
                .hasEffects();
    }

    @Test
    void aGrappleNeedsAFreeHandAndTakesItFromATwoHandedWeapon() {
        assertThat(fightUnder(STANDARD, hero("Bran").wielding(MACE).carrying(SHIELD), orc)
                        .offeredAfter())
                .contains("shove")
                .doesNotContain("grapple");

        var bran = hero("Bran").wielding(GREATSWORD).attacksPerAction(2);
        var scene = fightUnder(STANDARD, bran, orc).when(bran.picks("grapple"), bran.d20(15), orc.d20(1));

        assertThat(scene.offeredAfter()).doesNotContain("attack-0");
        assertThat(scene.offeredAfter(bran.picks("release-orc"))).contains("attack-0");
    }

    @Test
    void nothingTwoSizesLargerCanBeGrappledOrShoved() {
        assertThat(fightUnder(STANDARD, mira, orc.size(Size.LARGE)).offeredAfter())
                .contains("grapple", "shove");
        assertThat(fightUnder(STANDARD, mira, orc.size(Size.HUGE)).offeredAfter())
                .doesNotContain("grapple", "shove");
    }

    @Test
    void onAMapTheTargetMustBeInReach() {
        assertThat(fightUnder(STANDARD, mira.at(0, 0), orc.at(2, 0)).offeredAfter())
                .doesNotContain("grapple", "shove");
    }

    @Test
    void theIncapacitatedCannotResist() {
        fightUnder(STANDARD, mira, orc)
                .given(orc, Condition.STUNNED)
                .when(mira.picks("grapple"))
                .then(orc)
                .is(Condition.GRAPPLED);
    }

    @ParameterizedTest
    @CsvSource({"11, true", "12, false"})
    void anEscapeMustBeatTheHoldersAthletics(int roll, boolean held) {
        var scene = fightUnder(STANDARD, mira, orc)
                .when(
                        grapples,
                        mira.endsTurn(),
                        orc.picks("escape-mira"),
                        orc.check(Skill.ACROBATICS, roll),
                        mira.check(Skill.ATHLETICS, 10));

        assertThat(scene.the(orc).has(Condition.GRAPPLED)).isEqualTo(held);
    }

    @ParameterizedTest
    @CsvSource({"9, true", "10, false"})
    void aCreaturesHoldIsEscapedByMeetingItsDc(int roll, boolean held) {
        var scene = fightUnder(STANDARD, mira, orc)
                .given(mira, new Held("orc", "Bite", 5, 13, true))
                .when(mira.picks("escape-orc"), mira.check(Skill.ATHLETICS, roll));

        assertThat(scene.the(mira).has(Condition.RESTRAINED)).isEqualTo(held);
    }

    @Test
    void aShoveKnocksProneOrPushesFiveFeet() {
        var wins = Cue.all(mira.picks("shove"), mira.d20(10), orc.d20(10));

        fightUnder(STANDARD, mira, orc)
                .when(wins, mira.picks("prone"))
                .then(orc)
                .is(Condition.PRONE);
        fightUnder(STANDARD, mira.at(0, 0), orc.at(1, 0))
                .when(wins, mira.picks("push-5"))
                .then(orc)
                .isAt(2, 0);
    }

    @Test
    void pushingTheHolderAwayEndsItsHoldEvenWithNoMap() {
        fightUnder(STANDARD, mira, orc)
                .given(mira, new Held("orc", "Bite", 5, 13, false))
                .when(mira.picks("shove"), mira.d20(10), orc.d20(10), mira.picks("push-5"))
                .then(mira)
                .hasEffects();
    }
}
