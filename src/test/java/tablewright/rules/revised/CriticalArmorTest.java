package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_MAIL;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Gear.LEATHER;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.RuleBook;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class CriticalArmorTest {
    @ParameterizedTest
    @CsvSource({"10, 13", "12, 14", "14, 14", "16, 15", "18, 15", "20, 16"})
    @Rule("revised.armour.medium-dex")
    void mediumArmorAddsHalfOfDexterityRoundedUpWithNoCap(int dexterity, int armorClass) {
        assertThat(armorClass(hero("Mira").dexterity(dexterity).wearing(CHAIN_SHIRT)))
                .isEqualTo(armorClass);
    }

    @ParameterizedTest
    @CsvSource({"10, 18", "12, 18", "14, 19", "16, 19", "18, 20", "20, 20"})
    @Rule("revised.armour.heavy-dex")
    void heavyArmorAddsHalfOfDexterityRoundedDown(int dexterity, int armorClass) {
        assertThat(armorClass(hero("Mira").dexterity(dexterity).wearing(PLATE))).isEqualTo(armorClass);
    }

    @Test
    @Rule("revised.armour.negative-dex")
    void aNegativeModifierCountsInFullInAnyArmor() {
        var clumsy = hero("Clumsy").dexterity(4);
        assertThat(armorClass(clumsy.wearing(LEATHER))).isEqualTo(11 - 3);
        assertThat(armorClass(clumsy.wearing(CHAIN_SHIRT))).isEqualTo(13 - 3);
        assertThat(armorClass(clumsy.wearing(PLATE))).isEqualTo(18 - 3);
    }

    @Test
    @Rule({"revised.armour.critical-reduction", "revised.creature.worn-reduction"})
    void wornArmorGivesItsBaseLessTenWithoutDexterityOrShield() {
        var guard = monster("Guard").dexterity(16).carrying(SHIELD);
        assertThat(takenOffACritical(guard.wearing(LEATHER))).isEqualTo(1);
        assertThat(takenOffACritical(guard.wearing(CHAIN_SHIRT))).isEqualTo(3);
        assertThat(takenOffACritical(guard.wearing(CHAIN_MAIL))).isEqualTo(6);
        assertThat(takenOffACritical(guard.wearing(PLATE))).isEqualTo(8);
    }

    @Test
    void magicArmorAddsToBoth() {
        var knight = monster("Knight").wearing(PLATE).armorMagic(2);
        assertThat(armorClass(knight)).isEqualTo(20);
        assertThat(takenOffACritical(knight)).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({
        "8, 0", "10, 0", "11, 1", "12, 1", "13, 2", "14, 3", "15, 3", "16, 4", "17, 5", "18, 5", "19, 6", "20, 7",
        "21, 7", "22, 8", "23, 9", "24, 9", "25, 10", "27, 10"
    })
    @Rule("revised.creature.natural-reduction")
    void naturalArmorFollowsTheTable(int armorClass, int reduction) {
        assertThat(takenOffACritical(monster("Beast").naturalArmor(armorClass))).isEqualTo(reduction);
    }

    @Test
    @Rule("revised.creature.natural-reduction")
    void e37ANaturalEighteenWithDexterityTwoGivesFour() {
        assertThat(takenOffACritical(monster("Tyrant").dexterity(14).naturalArmor(18)))
                .isEqualTo(4);
    }

    @Test
    @Rule("revised.creature.natural-reduction")
    void aNegativeModifierAndAShieldAreTakenOutToo() {
        assertThat(takenOffACritical(monster("Ox").dexterity(8).naturalArmor(12)))
                .isEqualTo(2);
        assertThat(takenOffACritical(monster("Lizard").carrying(SHIELD).naturalArmor(15)))
                .isEqualTo(2);
    }

    private static int armorClass(Figurine wearer) {
        return RuleBook.assemble(REVISED).sheet(wearer.statBlock()).toBeat().value();
    }

    /** The hit deals 15 before armor. */
    private static int takenOffACritical(Figurine target) {
        var mira = hero("Mira").attack("Axe", 20, slashing("1d12"));
        var scene = fightUnder(REVISED, mira, target)
                .when(
                        target.declares("nothing"),
                        mira.declares("action"),
                        mira.attacks(),
                        mira.attackRoll(15, 15),
                        mira.d12(12),
                        mira.d12(3));
        return scene.the(target).health().hitPoints() - (30 - 15);
    }
}
