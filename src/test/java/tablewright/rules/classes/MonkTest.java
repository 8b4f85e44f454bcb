package tablewright.rules.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.classes.Party.built;
import static tablewright.rules.classes.Party.mira;
import static tablewright.rules.classes.Party.ogre;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.build.Built;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class MonkTest {
    private final Figurine ogre = ogre("Ogre");

    /** Dexterity +3 and Wisdom +2, unarmed. */
    private static Built monk(int level) {
        return built("monk", level, 10, 16, 12, 10, 14, 10).wielding();
    }

    @Test
    void martialArtsGivesDexterityAndTheLargerDie() {
        var strikes = monk(11).wielding(Gear.MACE, Gear.GREATCLUB).sheet().strikes();

        assertThat(strikes)
                .extracting(it -> it.name() + " " + it.toHit().signed() + " " + it.damageText())
                .containsExactly(
                        "Mace +7 1d8+3 bludgeoning",
                        "Greatclub +4 1d8 bludgeoning",
                        "Unarmed Strike +7 1d8+3 bludgeoning");
        assertThat(monk(11).wearing(Gear.LEATHER).sheet().strikes().get(0).damageText())
                .isEqualTo("1 bludgeoning");
    }

    @Test
    void theBonusStrikeFollowsAnAttack() {
        var mira = mira(monk(1));
        var scene = fightUnder(STANDARD, mira, ogre);

        assertThat(scene.offeredAfter()).doesNotContain("martial-arts");
        scene.when(mira.attacks(), mira.attackRoll(1), mira.picks("martial-arts"), mira.attackRoll(5), mira.d4(2))
                .then(ogre)
                .hasLost(5);
    }

    @Test
    @Rule("individual-speed.dex.other-bonuses")
    void classSpeedAddsToTheDexterityAdjustment() {
        var elf = built("monk", 20, 10, 20, 10, 10, 10, 10)
                .under("individual-speed")
                .statBlock();
        var woodElf = elf.changed(draft -> draft.speed = 35);

        var sheet =
                RuleBook.assemble(RuleBook.preset("individual-speed").choices()).sheet(woodElf);

        assertThat(sheet.speed().value()).isEqualTo(90);
        assertThat(new Combatant("monk", "Monk", Side.PARTY, sheet).speed()).isEqualTo(90);
    }

    @Test
    void aShieldCostsTheSpeedAndTheWisdom() {
        var bare = monk(6).sheet();
        var shielded = monk(6).shields(Gear.SHIELD).sheet();

        assertThat(List.of(bare.speed().value(), bare.toBeat().value())).containsExactly(45, 15);
        assertThat(List.of(shielded.speed().value(), shielded.toBeat().value())).containsExactly(30, 15);
    }

    @Test
    void aFlurryCostsOneKiAndItsHitsCanTopple() {
        var mira = mira(monk(3));
        var scene = fightUnder(STANDARD, mira, ogre)
                .when(mira.attacks(), mira.attackRoll(10), mira.d4(1))
                .when(
                        mira.picks("Flurry of Blows"),
                        Cue.all(mira.attackRoll(1), mira.attackRoll(10), mira.d4(1)),
                        Cue.all(mira.picks("Knock it prone"), ogre.d20(11)));

        scene.then(ogre).hasLost(8).is(Condition.PRONE);
        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(2);
    }

    @Test
    void stunningStrikeHasTheKiDc() {
        var mira = mira(monk(5));
        var hit = Cue.all(mira.attacks(), mira.attackRoll(10), mira.d6(1), mira.picks("yes"));
        var scene = fightUnder(STANDARD, mira, ogre);

        scene.when(hit, ogre.d20(13)).then(ogre).isNot(Condition.STUNNED);
        scene.when(hit, ogre.d20(12)).then(ogre).is(Condition.STUNNED);
        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(3);
    }

    @Test
    void patientDefenseDodges() {
        var mira = mira(monk(2));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("Patient Defense"), mira.endsTurn(), ogre.attacks(), ogre.attackRoll(19, 2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void aMissileThatIsStoppedCanBeThrownBack() {
        var mira = mira(monk(3));
        var archer = Figurine.monster("Archer").wielding(Gear.LONGBOW);
        var scene = fightUnder(STANDARD, archer, mira)
                .when(
                        Cue.all(archer.attacks(), archer.attackRoll(18), archer.d8(8)),
                        Cue.all(mira.picks("yes"), mira.d10(2)),
                        Cue.all(mira.picks("yes"), mira.attackRoll(10), mira.d4(4)));

        scene.then(mira).isUnhurt();
        scene.then(archer).hasLost(7);
    }

    @Test
    void strikesAreMagicalFromSix() {
        assertThat(monk(5).sheet().strikes().get(0).attack().potency()).isEqualTo(Potency.MUNDANE);
        assertThat(monk(6).sheet().strikes().get(0).attack().potency()).isEqualTo(Potency.MAGIC_WEAPON);
    }

    @Test
    void tranquilityTurnsAnAttackAway() {
        var mira = mira(monk(11));

        fightUnder(STANDARD, ogre, mira)
                .when(ogre.attacks(), ogre.d20(13))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void quiveringPalmDropsWhoeverFails() {
        var mira = mira(monk(17));
        var scene = fightUnder(STANDARD, mira, ogre, ogre("Other"))
                .when(
                        mira.attacks(),
                        mira.picks(ogre),
                        mira.attackRoll(10),
                        mira.d10(1),
                        mira.picks("yes"),
                        mira.picks("no"))
                .when(mira.endsTurn(), ogre.endsTurn(), ogre("Other").endsTurn())
                .when(mira.picks("End the quivering"), ogre.d20(15));

        scene.then(ogre).is(Life.DEAD);
        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(14);
    }

    @Test
    void perfectSelfGivesFourKiToAMonkWithNone() {
        var mira = mira(monk(20));
        var scene = Scene.beforeInitiative(STANDARD, mira, ogre);
        Counters.set(scene.the(mira), "Ki", 0);

        scene.when(mira.d20(10), ogre.d20(1));

        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(4);
    }

    @Test
    void tranquilityEndsWithTheMonksFirstAttack() {
        var mira = mira(monk(11));

        fightUnder(STANDARD, mira, ogre)
                .when(
                        mira.attacks(),
                        mira.attackRoll(1),
                        mira.endsTurn(),
                        ogre.attacks(),
                        ogre.attackRoll(15),
                        ogre.d12(1))
                .then(mira)
                .hasLost(5);
    }

    @Test
    void diamondSoulBuysARerollForOneKi() {
        var mira = mira(monk(14));
        var scene = fightUnder(STANDARD, mira, ogre)
                .forcing(ogre, Party.saveAgainst(Ability.CHA, 15, Condition.STUNNED), mira)
                .when(mira.d20(9), mira.picks("yes"), mira.d20(10));

        scene.then(mira).isNot(Condition.STUNNED);
        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(13);
    }

    @Test
    void anEmptyBodyResistsAllButForce() {
        var mira = mira(monk(18));

        fightUnder(STANDARD, mira, ogre)
                .when(mira.picks("Empty Body"))
                .byHand(Party.hurt(mira, "10 fire"))
                .byHand(Party.hurt(mira, "10 force"))
                .then(mira)
                .is(Condition.INVISIBLE)
                .hasLost(15);
    }
}
