package tablewright.rules.speed.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class EvasionTest {
    private final Figurine ogre = ogre();
    private final Built monk = bare(Built.of("monk", 7), 10, 10).under("speed");
    private final Figurine mira = mira(monk);
    private final Scene scene = fightUnder(SPEED, ogre, mira);

    @Test
    @Rule("speed.evasion.to-hit")
    void anOverextendHasDisadvantage() {
        int dodge = monk.sheet().save(Ability.DEX).value();
        scene.when(
                        ogre.attacks(),
                        mira.picks("dodge"),
                        ogre.speedRoll(10),
                        mira.speedRoll(13 - dodge),
                        mira.doesNotGoad(),
                        ogre.picks("overextend"),
                        ogre.attackRoll(19, 2),
                        mira.d20(15))
                .then(ogre)
                .is(Condition.PRONE);
    }

    @Test
    @Rule("speed.evasion.prone")
    void beingProneGivesNoAdvantage() {
        scene.given(mira, Condition.PRONE)
                .when(ogre.attacks(), mira.doesNotDefend(), ogre.attackRoll(4))
                .then(mira)
                .isUnhurt();
    }

    @Test
    @Rule("speed.evasion.footing")
    void aDodgeNeedsNoAcrobatics() {
        scene.when(ogre.attacks(), mira.picks("dodge"), defenderWins(ogre, mira))
                .then(mira)
                .isUnhurt()
                .isNot(Condition.PRONE);
    }

    @Test
    @Rule("speed.evasion.failed-dive")
    void afterAFailedDiveAcrobaticsAgainstTheAttackStandsUpBeforeTheHit() {
        int needed = 15 - monk.sheet().skill(Skill.ACROBATICS).value();
        var tries = Cue.all(
                ogre.attacks(), mira.picks("dive"), attackerWins(ogre, mira), ogre.attackRoll(10), mira.picks("yes"));
        assertThat(scene.toldAfter(tries, mira.d20(needed - 1))).contains("Mira stays down.");
        scene.when(tries, mira.d20(needed)).then(mira).hasLost(20).isNot(Condition.PRONE);
    }

    @Test
    @Rule("speed.evasion.successful-dive")
    void afterASuccessfulDiveStandingIsFree() {
        scene.when(ogre.attacks(), mira.picks("dive"), defenderWins(ogre, mira), mira.picks("yes"))
                .then(mira)
                .isNot(Condition.PRONE)
                .hasFeetLeft(45 - 10);
    }

    @Test
    void aRogueHasTheSame() {
        var rogue = mira(bare(Built.of("rogue", 7), 10, 10, DAGGER).under("speed"));
        fightUnder(SPEED, ogre, rogue)
                .when(ogre.attacks(), rogue.picks("dodge"), defenderWins(ogre, rogue))
                .then(rogue)
                .isNot(Condition.PRONE);
    }
}
