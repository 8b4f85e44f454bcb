package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Duels.assertAttackSpeed;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GREATCLUB;
import static tablewright.rules.testing.Gear.GREATSWORD;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHORTSWORD;
import static tablewright.rules.testing.Gear.SPEAR;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.content.Attack;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

/** With every ability at +0, an attack's speed is its weapon's alone. */
class WeaponSpeedTest {
    private final Figurine guard = monster("Guard");

    @Test
    @Rule("speed.weapon.speed-light")
    void lightWeaponsAndUnarmedStrikesHaveSpeedFour() {
        guard.size(Size.HUGE).wielding(SHORTSWORD).attack(Attack.UNARMED, 2, Damage.of("1", DamageType.BLUDGEONING));
        assertAttackSpeed(guard, "Shortsword", 4);
        assertAttackSpeed(guard, Attack.UNARMED, 4);
    }

    @Test
    @Rule("speed.weapon.speed-one-handed")
    void otherOneHandedWeaponsHaveSpeedThree() {
        assertAttackSpeed(guard.wielding(MACE), "Mace", 3);
    }

    @Test
    @Rule("speed.weapon.speed-versatile")
    void versatileWeaponsHaveSpeedThreeInTwoHandsAndTwoInOne() {
        assertAttackSpeed(guard.wielding(LONGSWORD), "Longsword (two hands)", 3);
        assertAttackSpeed(guard, "Longsword", 2);
    }

    @Test
    @Rule("speed.weapon.speed-two-handed")
    void twoHandedWeaponsHaveSpeedOneOrZeroIfHeavy() {
        assertAttackSpeed(guard.wielding(GREATCLUB, GREATSWORD), "Greatclub", 1);
        assertAttackSpeed(guard, "Greatsword", 0);
    }

    @Test
    @Rule("speed.ranged.speed")
    void missilesHaveSpeedFourButJavelinsThreeAndSpearsTwo() {
        guard.wielding(LONGBOW, DAGGER, JAVELIN, SPEAR);
        assertAttackSpeed(guard, "Longbow", 4);
        assertAttackSpeed(guard, "Dagger (thrown)", 4);
        assertAttackSpeed(guard, "Javelin (thrown)", 3);
        assertAttackSpeed(guard, "Spear (thrown)", 2);
    }

    @ParameterizedTest
    @CsvSource({"150, 4", "155, 3", "300, 3", "305, 2", "450, 2", "455, 1", "600, 1"})
    @Rule("speed.ranged.range-penalty")
    void eachRangeIncrementPassedCostsOneSpeedOnTopOfDisadvantageToHit(int feet, int speed) {
        var mira = hero("Mira").at(feet / 5, 0);
        var scene = fightUnder(SPEED, guard.wielding(LONGBOW).at(0, 0), mira);
        var dodge = Cue.all(guard.attacks(), mira.picks("dodge"), mira.picks("n"), guard.speedRoll(10));
        assertThat(scene.toldAfter(dodge, mira.speedRoll(10 + speed))).contains("Guard and Mira tie.");
        scene.when(dodge, mira.speedRoll(1), feet > 150 ? guard.attackRoll(20, 2) : guard.attackRoll(2))
                .then(mira)
                .isUnhurt();
    }

    @Test
    void nothingBeyondMaximumRangeCanBeAttacked() {
        assertThat(fightUnder(
                                SPEED,
                                guard.wielding(LONGBOW).at(0, 0),
                                hero("Mira").at(121, 0))
                        .offeredAfter())
                .doesNotContain("attack-0");
    }
}
