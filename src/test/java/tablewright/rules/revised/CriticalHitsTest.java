package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PARALYZED;
import static tablewright.rules.content.DamageTrait.Kind.RESISTANCE;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.DamageType;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class CriticalHitsTest {
    private final Figurine orc = monster("Orc").strength(16);
    private final Figurine mira = hero("Mira").hitPoints(60).wearing(CHAIN_SHIRT);

    @Test
    @Rule("revised.critical.trigger")
    void aNaturalTwentyIsNotCriticalAndADieAtItsMaximumIs() {
        orc.wielding(LONGSWORD);
        assertThat(hit(orc.d8(7)).log()).doesNotContain("A critical hit by Orc.");
        assertThat(hit(orc.d8(8), orc.d8(1)).log()).contains("A critical hit by Orc.");
    }

    @Test
    @Rule({"revised.critical.trigger", "revised.critical.explode"})
    void oneMaximumAmongSeveralDiceIsEnoughAndAddsOneDie() {
        orc.wielding(GREATSWORD);
        hit(orc.d6(6, 2), orc.d6(5)).then(mira).hasLost(6 + 2 + 5 + 3 - 3);
    }

    @Test
    @Rule("revised.critical.trigger")
    void flatDamageIsNeverCritical() {
        orc.attack("Nip", 5, slashing("4"));
        hit().then(mira).hasLost(4);
    }

    @Test
    @Rule("revised.critical.trigger")
    void aHitThatAConditionMakesCriticalAddsOneDieWhichCanExplode() {
        opening(fightUnder(REVISED, orc.wielding(GREATSWORD), mira))
                .given(mira, PARALYZED)
                .when(orc.attacks(), orc.attackRoll(20, 20, 1), orc.d6(2, 3), orc.d6(6), orc.d6(1))
                .then(mira)
                .hasLost(2 + 3 + 6 + 1 + 3 - 3);
    }

    @Test
    @Rule("revised.critical.explode")
    void eachMaximumAddsADieUntilNoneShowsOne() {
        orc.wielding(GREATSWORD);
        hit(orc.d6(6, 6), orc.d6(6, 2), orc.d6(6), orc.d6(5)).then(mira).hasLost(31 + 3 - 3);
    }

    @Test
    @Rule({"revised.critical.explode", "revised.critical.excluded-dice"})
    void aSpellAttacksDiceExplode() {
        orc.rangedSpell("Fire Bolt", 5, fire("1d10"));
        hit(orc.d10(10), orc.d10(4)).then(mira).hasLost(14 - 3);
    }

    @Test
    @Rule("revised.critical.excluded-dice")
    void diceThatComeWithTheHitNeitherExplodeNorMakeItCritical() {
        orc.attack("Stab", 5, slashing("1d4"), slashing("2d6"));
        hit(orc.d4(3), orc.d6(6, 6)).then(mira).hasLost(15);
        hit(orc.d4(4), orc.d4(1), orc.d6(6, 6)).then(mira).hasLost(17 - 3);
    }

    @Test
    @Rule("revised.critical.excluded-dice")
    void aSaveSpellsDiceNeverExplode() {
        fightUnder(REVISED, orc, mira)
                .forcing(orc, fireball(15, "2d6"), mira)
                .when(mira.d20(2), orc.d6(6, 6))
                .then(mira)
                .hasLost(12);
    }

    @Test
    @Rule({"revised.critical.reduction", "revised.armour.critical-reduction"})
    void armorCutsACriticalHitOnlyAndAtMostToNothing() {
        orc.strength(10).wielding(DAGGER);
        mira.wearing(PLATE);
        hit(orc.d4(3)).then(mira).hasLost(3);
        hit(orc.d4(4), orc.d4(1)).then(mira).isUnhurt();
        hit(orc.d4(4), orc.d4(4), orc.d4(1)).then(mira).hasLost(9 - 8);
    }

    @Test
    @Rule("revised.critical.reduction")
    void theReductionComesOffDamageOfAnyTypeBeforeResistance() {
        orc.rangedSpell("Fire Bolt", 5, fire("1d10"));
        mira.trait(RESISTANCE, DamageType.FIRE);
        hit(orc.d10(10), orc.d10(4)).then(mira).hasLost((14 - 3) / 2);
    }

    /** On two natural 20s. */
    private Scene hit(Cue... damage) {
        return opening(fightUnder(REVISED, orc, mira)).when(orc.attacks(), orc.attackRoll(20, 20), Cue.all(damage));
    }

    private Scene opening(Scene scene) {
        return scene.when(mira.declares("nothing"), orc.declares("action"));
    }
}
