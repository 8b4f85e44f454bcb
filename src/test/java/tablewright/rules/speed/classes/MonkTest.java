package tablewright.rules.speed.classes;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.feats.Cast.bare;
import static tablewright.rules.feats.Cast.mira;
import static tablewright.rules.feats.Cast.ogre;
import static tablewright.rules.feats.Cast.strike;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.Range;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Rest;
import tablewright.rules.testing.Attacks;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class MonkTest {
    private final Figurine ogre = ogre();
    private final Figurine mira = hero("Mira");
    private final Figurine mage = monster("Mage").rangedSpell("Bolt", 5, Attacks.fire("12"));

    private static Built monk(int level, int wisdom) {
        return bare(Built.of("monk", level), 10, 16)
                .scores(10, 16, 10, 10, wisdom, 10)
                .under("speed");
    }

    private Cue noticesFear() {
        return Cue.all(mira.isRuled("15"), mira.d20(1, 19));
    }

    @Test
    @Rule({"speed.monk.stillness-save", "speed.monk.stillness-end"})
    void aSaveWithAdvantageAndThenAnActionEndOneEffect() {
        var scene = fightUnder(SPEED, mira(monk(1, 14)), ogre)
                .given(mira, Condition.FRIGHTENED)
                .given(mira, Condition.CHARMED);
        assertThat(scene.offeredAfter(mira.isRuled("15"), mira.d20(2, 3))).doesNotContain("stillness-of-mind");
        scene.when(noticesFear(), mira.picks("stillness-of-mind"), mira.picks("Frightened"))
                .then(mira)
                .isNot(Condition.FRIGHTENED)
                .is(Condition.CHARMED);
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
    }

    @Test
    @Rule("speed.monk.stillness-uses")
    void theActionSpendsOneOfWisdomsUsesUntilLevelSeven() {
        var scene = fightUnder(SPEED, mira(monk(6, 14)), ogre)
                .given(mira, Condition.FRIGHTENED)
                .when(noticesFear());
        assertThat(Counters.left(scene.the(mira), "Stillness of Mind")).isEqualTo(2);
        scene.when(mira.picks("stillness-of-mind")).byHand(dm -> dm.rest(scene.the(mira), Rest.SHORT));
        assertThat(Counters.left(scene.the(mira), "Stillness of Mind")).isOne();
        assertThat(fightUnder(SPEED, mira(monk(6, 10)), ogre)
                        .given(mira, Condition.FRIGHTENED)
                        .askedAfter()
                        .kind())
                .isEqualTo("turn");
        fightUnder(SPEED, mira(monk(7, 10)), ogre)
                .given(mira, Condition.FRIGHTENED)
                .when(noticesFear(), mira.picks("stillness-of-mind"))
                .then(mira)
                .isNot(Condition.FRIGHTENED);
    }

    @Test
    @Rule("speed.monk.martial-arts")
    void martialArtsWorksInArmorWithAShield() {
        var armored = monk(5, 10).wearing(PLATE).shields(SHIELD);
        assertThat(strike(armored, "Unarmed Strike").damageText()).isEqualTo("1d6+3 bludgeoning");
        assertThat(fightUnder(SPEED, mira(armored), ogre)
                        .askedAfter(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(1))
                        .labels())
                .filteredOn("Unarmed Strike"::equals)
                .as("the second attack, and the bonus action")
                .hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, 0", "2, 10, 0", "5, 10, 0", "6, 15, 5", "10, 20, 10", "14, 25, 15", "18, 30, 20"})
    @Rule({"speed.monk.fast-movement", "speed.monk.fast-movement-heavy"})
    void fastMovementGoesByLevelAndArmor(int level, int feet, int inHeavyArmor) {
        assertThat(monk(level, 10)
                        .wearing(CHAIN_SHIRT)
                        .shields(SHIELD)
                        .sheet()
                        .speed()
                        .value())
                .isEqualTo(30 + feet);
        var heavy = mira(monk(level, 10).wearing(PLATE));
        fightUnder(SPEED, heavy, ogre).then(heavy).hasFeetLeft(30 + inHeavyArmor);
    }

    @Test
    @Rule("speed.monk.patient-defense")
    void patientDefenseIsReadyDodgeForOneKi() {
        var scene = fightUnder(SPEED, mira(monk(2, 10)), ogre).when(mira.picks("Patient Defense"));
        assertThat(Counters.left(scene.the(mira), "Ki")).isOne();
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isTrue();
        assertThat(scene.toldAfter(mira.endsTurn(), ogre.attacks(), mira.picks("dodge")))
                .contains("Mira is ready, and needs no speed roll.");
    }

    @ParameterizedTest
    @CsvSource({"10, 3", "18, 4"})
    @Rule("speed.monk.deflect-weapon")
    void aMissileIsDeflectedWithDexterityOrStrength(int strength, int modifier) {
        var archer = monster("Archer")
                .attack(Attacks.natural("Spine", 5, Potency.MUNDANE, new Range(60, 60), Attacks.slashing("20")));
        fightUnder(SPEED, archer, mira(monk(3, 10).scores(strength, 16, 10, 10, 10, 10)))
                .when(archer.attacks(), mira.doesNotDefend(), archer.attackRoll(10), mira.picks("yes"), mira.d10(5))
                .then(mira)
                .hasLost(20 - (5 + modifier + 3));
    }

    private Cue deflectsTheBolt(int face) {
        return Cue.all(mage.attacks(), mira.doesNotDefend(), mage.attackRoll(10), mira.picks("yes"), mira.d10(face));
    }

    @Test
    @Rule("speed.monk.deflect-spell")
    void aSpellIsDeflectedWithWisdomAndDoesNothingAtZero() {
        fightUnder(SPEED, mage, mira(monk(3, 18)))
                .when(deflectsTheBolt(4))
                .then(mira)
                .hasLost(12 - (4 + 4 + 3));
        var scene = fightUnder(SPEED, mage, mira(monk(3, 18))).when(deflectsTheBolt(5), mira.picks("no"));
        assertThat(scene.log()).last().isEqualTo("The spell has no effect on Mira.");
    }

    @Test
    @Rule("speed.monk.deflect-redirect")
    void oneKiSendsItBackWithWisdomToHit() {
        var scene = fightUnder(SPEED, mage, mira(monk(3, 18)));
        var redirected = Cue.all(deflectsTheBolt(5), mira.picks("yes"), mage.doesNotDefend());
        assertThat(scene.toldAfter(redirected, mira.attackRoll(3))).anyMatch(it -> it.startsWith("Mira misses: 9"));
        scene.when(redirected, mira.attackRoll(10 - 4 - 2)).then(mage).hasLost(12);
        assertThat(Counters.left(scene.the(mira), "Ki")).isEqualTo(2);
    }
}
