package tablewright.rules.supplies;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.JAVELIN;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.DamageTrait;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class SuppliesTest {
    private static final Missile ARROW = Missile.plain("arrow", "Arrow", List.of("longbow"));

    private final Figurine mira = hero("Mira").attacksPerAction(6);
    private final Figurine orc = monster("Orc");
    private final Cue misses = Cue.all(mira.attacks(), mira.attackRoll(2));

    @Test
    void shotsUseUpStackAfterStackAndHalfAreFoundAgain() {
        var scene = fightUnder(STANDARD, mira.wielding(LONGBOW), orc)
                .given(mira, Ammunition.of("quiver", ARROW, 3))
                .given(mira, Ammunition.of("pack", ARROW, 2));

        assertThat(scene.askedAfter().labels()).doesNotContain("Longbow with Arrow");
        scene.when(misses, misses, misses);
        assertThat(Supply.of(scene.the(mira))).extracting(Supply::left).containsExactly(0, 2);
        scene.when(misses, misses);
        assertThat(Supply.of(scene.the(mira))).extracting(Supply::lost).containsExactly(2, 1);
        assertThat(scene.offeredAfter()).doesNotContain("attack-0");
    }

    @Test
    void silverIsShotOnlyOnPurpose() {
        orc.trait(DamageTrait.Kind.IMMUNITY, DamageType.PIERCING, DamageTrait.Against.NONMAGICAL_UNLESS_SILVERED);
        var silver = new Missile("arrow", "Silver arrow", ARROW.weapons(), Potency.SILVERED);
        var scene = fightUnder(STANDARD, mira.wielding(LONGBOW), orc)
                .given(mira, Ammunition.of("1", silver, 2))
                .given(mira, Ammunition.of("2", ARROW, 1));

        scene.when(mira.attacks(), mira.attackRoll(15), mira.d8(5)).then(orc).isUnhurt();
        scene.when(mira.picks("Longbow with Silver arrow"), mira.attackRoll(15), mira.d8(5))
                .then(orc)
                .hasLost(5);
        scene.then(mira).hasEffects("Silver arrow: 1 left", "Arrow: none left");
    }

    @Test
    void aThrownWeaponLiesWhereItsTargetStoodUntilItIsPickedUp() {
        var scene = fightUnder(STANDARD, mira.wielding(JAVELIN).at(0, 0), orc.at(4, 0))
                .given(mira, ThrownWeapons.of("1", "Javelin", 1))
                .when(mira.picks("Javelin (thrown)"), mira.attackRoll(2));

        assertThat(scene.the(mira).hands().weapons()).isEmpty();
        assertThat(scene.askedAfter().labels()).doesNotContain("Javelin (thrown)", "Pick up Javelin");
        assertThat(scene.when(mira.movesTo(3, 0)).askedAfter().labels()).doesNotContain("Javelin");
        assertThat(scene.askedAfter(mira.picks("Pick up Javelin")).labels()).contains("Javelin");
        assertThat(Supply.of(scene.the(mira))).extracting(Supply::lost).containsExactly(0);
    }

    @Test
    void aPlainKitStabilizesWithNoCheck() {
        var bran = hero("Bran").arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0));
        var scene = fightUnder(STANDARD, mira, bran, orc).given(mira, HealersKit.of("1", 1));

        scene.when(mira.picks("kit-stabilize-bran")).then(bran).is(Life.STABLE);
        assertThat(Supply.of(scene.the(mira))).extracting(Supply::lost).containsExactly(1);
    }
}
