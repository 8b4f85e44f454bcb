package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.defenderWins;
import static tablewright.rules.speed.Duels.orc;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.RAPIER;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class AccuracyTest {
    private final Figurine orc = orc();
    private final Figurine mira = hero("Mira");

    @Test
    @Rule("speed.accuracy.base")
    void aMediumCreatureIsHitOnATotalOfTen() {
        assertAccuracyCheck(mira, 10);
    }

    @Test
    @Rule("speed.accuracy.base")
    void aNaturalOneMissesAndANaturalTwentyHitsWithDoubledDice() {
        var giant = monster("Giant").attack("Slam", 12, slashing("1d6+1"));
        fightUnder(SPEED, giant, mira)
                .when(giant.attacks(), mira.doesNotDefend(), giant.attackRoll(1))
                .then(mira)
                .isUnhurt();
        fightUnder(SPEED, orc, mira.armorClassBonus(16))
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(20), orc.d8(2, 6))
                .then(mira)
                .hasLost(11);
    }

    @ParameterizedTest
    @CsvSource({"TINY, 12", "SMALL, 11", "MEDIUM, 10", "LARGE, 9", "HUGE, 8", "GARGANTUAN, 7"})
    @Rule("speed.accuracy.size")
    void theSmallerTheHarderToHit(Size size, int accuracyCheck) {
        assertAccuracyCheck(mira.size(size), accuracyCheck);
    }

    @Test
    @Rule("speed.accuracy.no-dex-or-armour")
    void neitherDexterityNorArmorCounts() {
        assertAccuracyCheck(hero("Nimble").dexterity(20), 10);
        assertAccuracyCheck(hero("Clumsy").dexterity(3), 10);
        assertAccuracyCheck(
                hero("Knight").wearing(PLATE).armorMagic(1).carrying(SHIELD).shieldMagic(1), 10);
        assertAccuracyCheck(hero("Scaled").naturalArmor(17), 10);
    }

    @Test
    @Rule("speed.accuracy.ac-effects")
    void whatRaisedArmorClassRaisesTheAccuracyCheckOrGivesReduction() {
        assertAccuracyCheck(hero("Blessed").armorClassBonus(2), 12);
        assertTakes(hero("Knight").wearing(CHAIN_MAIL).armorMagic(1), 11 - 7);
        // Mage Armor sets a base of 13, to which Dexterity is added.
        assertTakes(hero("Mage").dexterity(14).naturalArmor(15), 11 - 3);
        fightUnder(SPEED, orc, mira.carrying(SHIELD).shieldMagic(2))
                .when(
                        orc.attacks(),
                        mira.picks("shield-block"),
                        defenderWins(orc, mira),
                        orc.attackRoll(10, 10),
                        orc.d8(8),
                        mira.d8(3))
                .then(mira)
                .hasLost(11 - 3 - 2);
    }

    @Test
    @Rule("speed.accuracy.damage")
    void aHitDealsDiceAndAbilityLessReduction() {
        assertTakes(mira.wearing(CHAIN_SHIRT), 8 + 3 - 3);
        var scout = monster("Scout")
                .strength(8)
                .dexterity(18)
                .wielding(RAPIER, LONGBOW)
                .attacksPerAction(2);
        fightUnder(SPEED, scout, mira)
                .when(scout.picks("Rapier"), mira.doesNotDefend(), scout.attackRoll(10), scout.d8(2))
                .when(scout.picks("Longbow"), mira.doesNotDefend(), scout.attackRoll(10), scout.d8(5))
                .then(mira)
                .hasLost((2 + 4 - 3) + (5 + 4 - 3));
    }

    @Test
    @Rule("speed.armour.reduction")
    void armorTakesItsFixedReductionOffAndNeverHeals() {
        assertTakes(hero("Mira").wearing(LEATHER), 10);
        assertTakes(hero("Mira").wearing(CHAIN_MAIL), 5);
        assertTakes(hero("Mira").wearing(PLATE), 3);
        fightUnder(SPEED, orc, mira.wearing(PLATE))
                .when(orc.attacks(), mira.doesNotDefend(), orc.attackRoll(10), orc.d8(1))
                .then(mira)
                .isUnhurt();
    }

    @ParameterizedTest
    @CsvSource({"BLUDGEONING, 2", "PIERCING, 2", "SLASHING, 2", "FIRE, 10", "FORCE, 10", "POISON, 10"})
    @Rule("speed.armour.reduction")
    void armorReducesOnlyPhysicalDamage(DamageType type, int taken) {
        var beast = monster("Beast").attack("Bite", 5, Damage.of("10", type));
        fightUnder(SPEED, beast, mira.wearing(PLATE))
                .when(beast.attacks(), mira.doesNotDefend(), beast.attackRoll(10))
                .then(mira)
                .hasLost(taken);
    }

    @Test
    @Rule("speed.armour.reduction")
    void armorReducesOncePerHit() {
        var beast = monster("Beast").attack("Maul", 5, slashing("5"), Damage.of("6", DamageType.PIERCING), fire("4"));
        fightUnder(SPEED, beast, mira.wearing(PLATE))
                .when(beast.attacks(), mira.doesNotDefend(), beast.attackRoll(10))
                .then(mira)
                .hasLost(5 + 6 - 8 + 4);
    }

    @Test
    @Rule("speed.armour.reduction")
    void naturalArmorReducesByWhatDexterityAndShieldDoNotExplain() {
        assertTakes(hero("Lizard").dexterity(12).carrying(SHIELD).naturalArmor(16), 11 - 3);
        assertTakes(hero("Tortoise").dexterity(6).naturalArmor(14), 11 - 6);
        assertTakes(hero("Sprite").dexterity(18).naturalArmor(13), 11);
    }

    private void assertAccuracyCheck(Figurine target, int total) {
        var rat = monster("Rat").attack("Bite", 0, slashing("1d4"));
        var scene = fightUnder(SPEED, rat, target);
        var swing = Cue.all(rat.attacks(), target.doesNotDefend());
        assertThat(scene.the(target).sheet().defenseStats().get(0).label()).isEqualTo("Accuracy Check");
        assertThat(scene.askedAfter(swing, rat.attackRoll(total)).kind()).isEqualTo("damage");
        assertThat(scene.askedAfter(swing, rat.attackRoll(total - 1)).kind()).isEqualTo("after-attacks");
    }

    /** From a blow of 11 slashing. */
    private void assertTakes(Figurine target, int damage) {
        fightUnder(SPEED, orc, target)
                .when(orc.attacks(), target.doesNotDefend(), orc.attackRoll(10), orc.d8(8))
                .then(target)
                .hasLost(damage);
    }
}
