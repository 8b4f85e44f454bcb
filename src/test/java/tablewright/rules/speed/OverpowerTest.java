package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.Skill.ACROBATICS;
import static tablewright.rules.content.Skill.DECEPTION;
import static tablewright.rules.content.Skill.INSIGHT;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.speed.Duels.tie;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class OverpowerTest {
    private final Figurine orc = orc();
    private final Figurine mira =
            hero("Mira").skill(ACROBATICS, 3).wielding(MACE).carrying(SHIELD);

    @Test
    @Rule("speed.overpower.melee-only")
    void aTieAtRangeGoesToTheDefender() {
        var scout = monster("Scout").dexterity(12).wielding(LONGBOW).at(0, 0);
        fightUnder(SPEED, scout, mira.at(2, 0))
                .when(scout.attacks(), mira.picks("dive"), mira.picks("e"), scout.speedRoll(10), mira.speedRoll(15))
                .then(mira)
                .isUnhurt()
                .isAt(4, 0);
    }

    @Test
    @Rule("speed.overpower.melee-only")
    void aReachWeaponIsInMeleeRangeAtTenFeet() {
        var guard = monster("Guard").strength(20).wielding(GLAIVE).at(0, 0);
        assertThat(fightUnder(SPEED, guard, mira.at(2, 0))
                        .offeredAfter(guard.attacks(), mira.picks("shield-block"), tie(guard, mira, 4)))
                .contains("shove");
    }

    @ParameterizedTest
    @CsvSource({"dodge, 0, overextend", "dive, 0, overextend", "parry, 3, shove disarm-0", "shield-block, 4, shove"})
    @Rule("speed.overpower.options")
    void eachDefenseHasItsOwnOverpowers(String defense, int speed, String overpowers) {
        var offered =
                fightUnder(SPEED, orc, mira).offeredAfter(orc.attacks(), mira.picks(defense), tie(orc, mira, speed));
        assertThat(String.join(" ", offered)).isEqualTo("let-stand " + overpowers);
    }

    @Test
    @Rule("speed.overpower.invite")
    void aWinningDefenderMayMakeItATieAndThenGoad() {
        var invited = Cue.all(
                orc.attacks(), mira.picks("dodge"), orc.speedRoll(2), mira.speedRoll(19), mira.picks("Make it a tie"));
        var scene = fightUnder(SPEED, orc, mira);
        assertThat(scene.offeredAfter(invited, mira.doesNotGoad())).containsExactly("let-stand", "overextend");
        scene.when(
                        invited,
                        mira.picks("Goad"),
                        mira.check(DECEPTION, 15),
                        orc.check(INSIGHT, 5),
                        orc.attackRoll(2),
                        mira.check(ACROBATICS, 19))
                .then(orc)
                .is(PRONE);
    }

    @Test
    @Rule("speed.overpower.goad")
    void onlyAHigherDeceptionForcesAnOverpowerAndTheAttackerStillPicksWhich() {
        var scene = fightUnder(SPEED, orc.skill(INSIGHT, 1), mira.skill(DECEPTION, 4));
        var goad =
                Cue.all(orc.attacks(), mira.picks("parry"), orc.speedRoll(10), mira.speedRoll(12), mira.picks("Goad"));
        assertThat(scene.offeredAfter(goad, mira.check(DECEPTION, 8), orc.check(INSIGHT, 10)))
                .containsExactly("shove", "disarm-0");
        assertThat(scene.offeredAfter(goad, mira.check(DECEPTION, 7), orc.check(INSIGHT, 10)))
                .contains("let-stand");
    }

    @Test
    @Rule({"speed.overextend.contest", "speed.overextend.attacker-wins"})
    void anOverextendThatWinsByOneDealsDamageWithNoFurtherRoll() {
        fightUnder(SPEED, orc, mira.armorClassBonus(10))
                .when(overextend(10, 11), orc.d8(4))
                .then(mira)
                .hasLost(7)
                .hasFeetLeft(30)
                .isNot(PRONE);
    }

    @Test
    @Rule("speed.overextend.attacker-wins")
    void anOverextendThatWinsOnANaturalTwentyIsCritical() {
        fightUnder(SPEED, orc, mira)
                .when(overextend(20, 11), orc.d8(4, 5))
                .then(mira)
                .hasLost(12);
    }

    @Test
    @Rule({"speed.overextend.contest", "speed.overextend.defender-wins"})
    void anOverextendThatLosesByOneLeavesTheAttackerProne() {
        var scene = fightUnder(SPEED, orc, mira).when(overextend(10, 13));
        scene.then(orc).is(PRONE);
        scene.then(mira).isUnhurt().isNot(PRONE);
    }

    @Test
    @Rule("speed.overextend.tie")
    void aTiedOverextendLeavesAnOrdinaryDodge() {
        var scene =
                fightUnder(SPEED, orc, mira).when(overextend(10, 12), orc.attackRoll(15), mira.check(ACROBATICS, 2));
        scene.then(orc).isNot(PRONE);
        scene.then(mira).isUnhurt().is(PRONE).hasFeetLeft(25);
    }

    /** The orc's +5 to hit against an Acrobatics of +3. */
    private Cue overextend(int attackRoll, int acrobatics) {
        return Cue.all(
                orc.attacks(),
                mira.picks("dodge"),
                tie(orc, mira, 0),
                orc.picks("overextend"),
                orc.attackRoll(attackRoll),
                mira.check(ACROBATICS, acrobatics));
    }
}
