package tablewright.equipment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tablewright.equipment.api.Catalog;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Range;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.content.Weapon.Property;
import tablewright.rules.dice.Dice;

@QuarkusTest
class CatalogTest {
    @Inject
    Catalog catalog;

    @Test
    void holdsTheSrdWeaponsAndArmor() {
        assertThat(catalog.weapons()).hasSize(37 + 2);
        assertThat(catalog.armors()).hasSize(12);
        assertThat(catalog.weapon("plate-armor")).isEmpty();
    }

    @Test
    void aSpearIsThrownAndVersatile() {
        assertThat(catalog.weapon("spear"))
                .contains(new Weapon(
                        "spear",
                        "Spear",
                        false,
                        false,
                        Damage.of("1d6", DamageType.PIERCING),
                        Dice.parse("1d8"),
                        new Range(20, 60),
                        Set.of(Property.THROWN, Property.VERSATILE),
                        new Weapon.Speeds(2, 3, 2),
                        new Weapon.Demands(7, 10, 0, false),
                        Weapon.Make.USUAL));
    }

    @Test
    void aNetDealsNothingAndABlowgunOne() {
        assertThat(weapon("net").damage().dice()).isEqualTo(Dice.flat(0));
        assertThat(weapon("blowgun").damage()).isEqualTo(new Damage(Dice.flat(1), DamageType.PIERCING));
    }

    @Test
    void meleeSpeedsFollowFromTheProperties() {
        assertThat(catalog.weapons()).filteredOn(weapon -> !weapon.ranged()).allSatisfy(weapon -> {
            int expected;
            if (weapon.is(Property.LIGHT)) {
                expected = 4;
            } else if (weapon.is(Property.VERSATILE)) {
                expected = 2;
                assertThat(weapon.speeds().versatile()).isEqualTo(3);
            } else if (weapon.is(Property.TWO_HANDED) || weapon.key().equals("lance")) {
                expected = weapon.is(Property.HEAVY) ? 0 : 1;
            } else {
                expected = 3;
            }
            assertThat(weapon.speeds().usual()).as(weapon.key()).isEqualTo(expected);
        });
    }

    @Test
    void onlyJavelinsSpearsAndTridentsFlySlowerThanFour() {
        assertThat(catalog.weapons())
                .filteredOn(weapon -> weapon.range() != null && weapon.speeds().ranged() != 4)
                .extracting(Weapon::key, weapon -> weapon.speeds().ranged())
                .containsExactly(tuple("javelin", 3), tuple("spear", 2), tuple("trident", 2));
    }

    @Test
    void armorReducesDamageByItsBaseArmorClassLessTen() {
        assertThat(catalog.armor("plate-armor"))
                .contains(new Armor("plate-armor", "Plate Armor", Armor.Weight.HEAVY, 18, 8, 15, 15, true));
        assertThat(catalog.armors())
                .allSatisfy(armor -> assertThat(armor.damageReduction()).isEqualTo(armor.baseArmorClass() - 10));
    }

    @Test
    void theBiggerTheShieldTheSlowerAndTheMoreItBlocks() {
        assertThat(catalog.shields())
                .containsExactlyInAnyOrder(
                        new Shield("buckler", "Buckler", 1, 5, Dice.parse("1d6"), 0, true),
                        new Shield("shield", "Shield", 2, 4, Dice.parse("1d8"), 10, false),
                        new Shield("pavise", "Pavise", 2, 3, Dice.parse("1d10"), 12, false, 20),
                        new Shield("heavy-shield", "Heavy Shield", 2, 2, Dice.parse("1d12"), 14, false),
                        new Shield("tower-shield", "Tower Shield", 2, 1, Dice.parse("2d8"), 15, false, 32));
    }

    private Weapon weapon(String key) {
        return catalog.weapon(key).orElseThrow();
    }
}
