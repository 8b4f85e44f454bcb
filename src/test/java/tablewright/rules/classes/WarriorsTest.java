package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.classes.Party.built;
import static tablewright.rules.classes.Party.hurt;
import static tablewright.rules.classes.Party.mira;
import static tablewright.rules.classes.Party.ofType;
import static tablewright.rules.classes.Party.ogre;
import static tablewright.rules.classes.Party.saveAgainst;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

/** The fighter, the ranger and the rogue. */
class WarriorsTest {
    private final Figurine ogre = ogre("Ogre");
    private final Figurine other = ogre("Other");

    /** Strength and Dexterity +3, Constitution and Wisdom +2, no armor, and a mace. */
    private static Built warrior(String classKey, int level) {
        return built(classKey, level, 16, 16, 14, 10, 14, 10)
                .wielding(Gear.MACE)
                .wearing(null)
                .shields();
    }

    @Test
    void secondWindHealsOnceBetweenRests() {
        var mira = mira(warrior("fighter", 4));
        var scene = fightUnder(STANDARD, mira, ogre).byHand(hurt(mira, "20 fire"));

        scene.when(mira.picks("Second Wind"), mira.d10(6)).then(mira).hasLost(10);
        assertThat(Counters.left(scene.the(mira), "Second Wind")).isZero();
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        assertThat(Counters.left(scene.the(mira), "Second Wind")).isOne();
    }

    @Test
    void actionSurgeGivesAWholeSecondAttackActionOnceATurn() {
        var mira = mira(warrior("fighter", 17));
        var miss = Cue.all(mira.attacks(), mira.attackRoll(1));
        var scene = fightUnder(STANDARD, mira, ogre).when(miss, mira.picks("Action Surge"), miss, miss);

        var asked = scene.when(miss, miss, miss).askedAfter();

        assertThat(asked.labels()).doesNotContain("Mace", "Action Surge");
        assertThat(Counters.left(scene.the(mira), "Action Surge")).isOne();
    }

    @Test
    void anAttackThatIsLeftDoesNotKeepActionSurgeFromOtherActions() {
        var mira = mira(warrior("fighter", 5));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(1), mira.picks("Action Surge"))
                .when(mira.picks("Go on to the extra action"));

        assertThat(scene.askedAfter().labels()).contains("Mace", "Dash", "Dodge");
    }

    @Test
    void amongCyclesActionSurgeGivesAnotherTurn() {
        var mira = mira(warrior("fighter", 2));
        var miss = Cue.all(mira.attacks(), mira.attackRoll(1, 1));
        var scene = fightUnder(Scene.REVISED, mira, ogre)
                .when(ogre.declares("nothing"), mira.declares("action"), mira.picks("Action Surge"), miss)
                .when(mira.declares("action"), miss);

        assertThat(scene.offeredAfter()).doesNotContain("action");
    }

    @Test
    void aChampionsNineteenHitsAnythingCritically() {
        var mira = mira(warrior("fighter", 3));
        var wall = ogre("Wall").naturalArmor(30);

        fightUnder(STANDARD, mira, wall)
                .when(mira.attacks(), mira.attackRoll(19), mira.d6(2, 2))
                .then(wall)
                .hasLost(7);
    }

    @Test
    void indomitableRollsAFailedSaveAgain() {
        var mira = mira(warrior("fighter", 9));
        var scene = fightUnder(STANDARD, mira, ogre)
                .forcing(ogre, saveAgainst(Ability.INT, 15, Condition.STUNNED), mira)
                .when(mira.d20(3), mira.picks("yes"), mira.d20(15));

        scene.then(mira).isNot(Condition.STUNNED);
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        assertThat(Counters.left(scene.the(mira), "Indomitable")).isZero();
    }

    @Test
    void remarkableAthleteRoundsUpAndSkipsProficientSkills() {
        var sheet = warrior("fighter", 7).sheet();

        assertThat(sheet.initiative().value()).isEqualTo(3 + 2);
        assertThat(sheet.skill(Skill.ATHLETICS).value()).isEqualTo(3 + 3);
        assertThat(sheet.skill(Skill.ARCANA).value()).isZero();
    }

    @Test
    void aSurvivorHealsAtHalf() {
        var mira = mira(warrior("fighter", 18));
        var scene = fightUnder(STANDARD, mira, ogre);

        scene.byHand(dm -> dm.setHitPoints(scene.the(mira), 10))
                .untilAsked()
                .then(mira)
                .hasHitPoints(17);
    }

    @Test
    void sneakAttackNeedsFinesseAndAnOpening() {
        var mira = mira(warrior("rogue", 5).wielding(Gear.RAPIER, Gear.MACE));
        var friend = Figurine.hero("Friend").wielding(Gear.MACE);
        var hit = Cue.all(mira.attackRoll(10), mira.d8(1));

        fightUnder(STANDARD, mira, ogre).when(mira.attacks(), hit).then(ogre).hasLost(4);
        fightUnder(STANDARD, mira, friend, ogre)
                .when(mira.attacks(), hit, mira.d6(1, 2, 3))
                .then(ogre)
                .hasLost(10);
        fightUnder(STANDARD, mira, friend, ogre)
                .when(mira.picks("Mace"), mira.attackRoll(10), mira.d6(1))
                .then(ogre)
                .hasLost(4);
    }

    @Test
    void uncannyDodgeHalvesAHit() {
        var mira = mira(warrior("rogue", 5));

        fightUnder(STANDARD, ogre, mira)
                .when(ogre.attacks(), ogre.attackRoll(15), ogre.d12(9), mira.picks("yes"))
                .then(mira)
                .hasLost(6);
    }

    @Test
    void evasionHalvesAFailedSave() {
        var mira = mira(warrior("rogue", 7));

        fightUnder(STANDARD, ogre, mira)
                .forcing(ogre, Attacks.fireball(20, "21"), mira)
                .when(mira.d20(1))
                .then(mira)
                .hasLost(10);
    }

    @Test
    void reliableTalentNeedsProficiency() {
        var mira = mira(warrior("rogue", 11));
        var scene = fightUnder(STANDARD, mira, ogre);
        var table = new Script().add(mira.d20(2), mira.d20(2));

        assertThat(scene.fight()
                        .check(table, scene.the(mira), "5e.check", Skill.PERCEPTION)
                        .total())
                .isEqualTo(10 + 2 + 8);
        assertThat(scene.fight()
                        .check(table, scene.the(mira), "5e.check", Skill.NATURE)
                        .total())
                .isEqualTo(2);
    }

    @Test
    void anElusiveRogueIsNeverAttackedWithAdvantage() {
        var mira = mira(warrior("rogue", 18));

        fightUnder(STANDARD, ogre, mira)
                .given(mira, Condition.PRONE)
                .when(ogre.attacks(), ogre.attackRoll(2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void strokeOfLuckTurnsANaturalOneIntoAHit() {
        var mira = mira(warrior("rogue", 20));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("no"), mira.attacks(), mira.attackRoll(1), mira.picks("yes"), mira.d6(1))
                .then(ogre)
                .hasLost(4);
    }

    @Test
    void colossusSlayerAddsADieAgainstTheHurtOnceATurn() {
        var mira = mira(warrior("ranger", 5));
        var hit = Cue.all(mira.attacks(), mira.attackRoll(10), mira.d6(1));

        fightUnder(STANDARD, mira, ogre)
                .byHand(hurt(ogre, "1 fire"))
                .when(hit, mira.d8(5), hit)
                .then(ogre)
                .hasLost(1 + 9 + 4);
    }

    @Test
    void hordeBreakerAttacksANeighbor() {
        var mira = mira(warrior("ranger", 3).choosing("horde-breaker"));

        fightUnder(STANDARD, mira, ogre, other)
                .when(
                        mira.attacks(),
                        mira.picks(ogre),
                        mira.attackRoll(1),
                        mira.picks("yes"),
                        mira.attackRoll(10),
                        mira.d6(2))
                .then(other)
                .hasLost(5);
    }

    @Test
    void giantKillerAnswersALargeAttackersMiss() {
        var mira = mira(warrior("ranger", 3).choosing("giant-killer"));

        fightUnder(STANDARD, ogre.size(Size.LARGE), mira)
                .when(
                        ogre.attacks(),
                        ogre.attackRoll(1),
                        mira.picks("yes"),
                        mira.picks("Mace"),
                        mira.attackRoll(10),
                        mira.d6(2))
                .then(ogre)
                .hasLost(5);
    }

    @Test
    void multiattackDefenseAddsFourAfterAHit() {
        var mira = mira(warrior("ranger", 7));

        fightUnder(STANDARD, ogre.attacksPerAction(2), mira)
                .when(ogre.attacks(), ogre.attackRoll(8), ogre.d12(1), ogre.attacks(), ogre.attackRoll(11))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void aWhirlwindAttacksEachNeighborOnce() {
        var mira = mira(warrior("ranger", 11).choosing("whirlwind-attack"));
        var hit = Cue.all(mira.picks("Mace"), mira.attackRoll(10), mira.d6(1));
        var scene = fightUnder(STANDARD, mira, ogre, other).when(mira.picks("Whirlwind Attack"), hit, hit);

        scene.then(ogre).hasLost(4);
        scene.then(other).hasLost(4);
    }

    @Test
    void standAgainstTheTideTurnsAMissOnAnother() {
        var mira = mira(warrior("ranger", 15).choosing("stand-against-the-tide"));

        fightUnder(STANDARD, ogre, mira, other)
                .when(ogre.attacks(), ogre.attackRoll(1), mira.picks("yes"), ogre.attackRoll(10), ogre.d12(3))
                .then(other)
                .hasLost(7);
    }

    @Test
    void foeSlayerAddsWisdomAgainstAFavoredEnemy() {
        var mira = mira(warrior("ranger", 20));
        var giant = ofType(ogre, "giant", 2);

        fightUnder(STANDARD, mira, giant)
                .when(mira.attacks(), mira.attackRoll(10), mira.d6(1))
                .then(giant)
                .hasLost(1 + 3 + 2);
    }

    @Test
    void aThiefHasTwoActionsAndTwoMovesInTheFirstRound() {
        var mira = mira(warrior("rogue", 17));
        var miss = Cue.all(mira.attacks(), mira.attackRoll(1));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("yes"), miss, miss)
                .then(mira)
                .hasFeetLeft(60);
    }

    @Test
    void escapeTheHordeHampersAnOpportunityAttack() {
        var mira = mira(warrior("ranger", 7).choosing("escape-the-horde")).at(0, 0);

        fightUnder(STANDARD, mira, ogre.at(1, 0))
                .when(mira.movesTo(0, 3), ogre.attacks(), ogre.attackRoll(19, 2))
                .then(mira)
                .isUnhurt();
    }
}
