package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.HEAVY_CROSSBOW;
import static tablewright.rules.speed.Arms.LONGBOW;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.PAVISE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SupportTest {
    private static final String SUPPORTED = "Heavy crossbow supported";

    private final Figurine mira = hero("Mira").strength(13).dexterity(16).wielding(HEAVY_CROSSBOW);
    private final Figurine ogre = monster("Ogre").hitPoints(100);
    private final Cue onAWall = Cue.all(mira.picks("support"), mira.isRuled("yes"));
    private final Cue nextTurn = Cue.all(mira.endsTurn(), ogre.endsTurn());

    @Test
    @Rule({"speed.ranged.support-action", "speed.ranged.supported-advantage"})
    void aBonusActionGivesAdvantageToHitAndNoneOnSpeed() {
        var scene = fightUnder(SPEED, mira, ogre).when(onAWall);
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isFalse();
        scene.when(
                        mira.attacks(),
                        ogre.picks("dodge"),
                        mira.speedRoll(19),
                        ogre.speedRoll(2),
                        mira.attackRoll(2, 5),
                        mira.d10(4))
                .then(ogre)
                .hasLost(7);
        assertThat(fightUnder(SPEED, hero("Archer").wielding(LONGBOW), ogre).offeredAfter())
                .doesNotContain("support");
    }

    @Test
    @Rule("speed.ranged.supported-strength")
    void itCountsAsOptimalStrengthForAllButLoading() {
        assertThat(fightUnder(SPEED, mira.strength(10), ogre).offeredAfter()).doesNotContain("attack-0", "support");

        var scene = fightUnder(SPEED, Arms.packing(mira, "cranequin"), ogre);
        assertThat(scene.offeredAfter()).doesNotContain("precise-shot");
        assertThat(scene.when(onAWall).offeredAfter()).contains("precise-shot", "knockdown");
        scene.when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(2, 10 - 3 - 2), mira.d10(4))
                .then(ogre)
                .hasLost(7);
    }

    @Test
    @Rule("speed.ranged.support-surface")
    void withNothingLevelThereIsNoSupportAndNoCost() {
        var scene = fightUnder(SPEED, mira, ogre).when(mira.picks("support"), mira.isRuled("no"));
        scene.then(mira).hasEffects();
        assertThat(scene.the(mira).budget().has(Cost.BONUS_ACTION)).isTrue();
    }

    @Test
    @Rule("speed.ranged.support-surface")
    void aDeployedPaviseSupportsItUntilItFalls() {
        var scene = fightUnder(SPEED, mira.carrying(PAVISE).at(0, 0), ogre.at(5, 0))
                .when(mira.picks("deploy-shield"), mira.picks("e"), mira.picks("support"));
        assertThat(scene.the(mira).effects().has(Supported.class)).isTrue();
        scene.when(nextTurn, mira.picks("knock-over-shield-0")).then(mira).hasEffects("Pavise fallen at A1");
    }

    @Test
    @Rule({"speed.ranged.stand-action", "speed.ranged.support-surface"})
    void aTripodTakesAnActionToSetUpOrPackAndStaysInItsSquare() {
        var scene = fightUnder(SPEED, Arms.packing(mira, "tripod").at(0, 0), ogre.at(9, 0))
                .when(mira.picks("set-up-tripod"));
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
        scene.when(mira.picks("support")).then(mira).hasEffects("Tripod set up at A1", SUPPORTED);

        scene.when(nextTurn, mira.movesTo(1, 0)).then(mira).hasEffects("Tripod set up at A1");
        assertThat(scene.askedAfter(mira.picks("support")).kind()).isEqualTo("level-surface");
        scene.when(mira.picks("pack-tripod")).then(mira).hasEffects();
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
    }

    @Test
    @Rule({"speed.ranged.bipod", "speed.ranged.supported-advantage"})
    void aBipodSupportsAHeavyCrossbowWhileProne() {
        var scene = fightUnder(SPEED, Arms.packing(mira, "bipod"), ogre);
        assertThat(scene.askedAfter(mira.picks("support")).kind()).isEqualTo("level-surface");

        scene.when(mira.picks("drop-prone"), mira.picks("support")).then(mira).hasEffects("Prone", SUPPORTED);
        // Its advantage cancels the disadvantage of lying prone.
        scene.when(
                        mira.attacks(),
                        ogre.picks("dodge"),
                        mira.speedRoll(19),
                        ogre.speedRoll(2),
                        mira.attackRoll(5),
                        mira.d10(4))
                .then(ogre)
                .hasLost(7);
        scene.when(mira.picks("stand-up")).then(mira).hasEffects();
    }

    @Test
    void withNoMapAnyMoveEndsIt() {
        fightUnder(SPEED, mira, ogre).when(onAWall, mira.moves(5)).then(mira).hasEffects();
    }
}
