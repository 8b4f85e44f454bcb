package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.GLAIVE;
import static tablewright.rules.speed.Arms.GREATSWORD;
import static tablewright.rules.speed.Arms.LANCE;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.GREATCLUB;
import static tablewright.rules.testing.Gear.LONGSWORD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.acless.AcLessDefense;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class SweepTest {
    private final Figurine tor = hero("Tor").strength(16).wielding(GREATSWORD).attacksPerAction(2);
    private final Figurine orc = monster("Orc");
    private final Figurine goblin = monster("Goblin");

    private Cue sweepThatMisses() {
        return Cue.all(
                tor.picks("sweep"),
                tor.picks(orc),
                orc.doesNotDefend(),
                tor.attackRoll(2),
                goblin.doesNotDefend(),
                tor.attackRoll(2, 2));
    }

    @Test
    @Rule("speed.weapon.sweep")
    void theSecondStrikeHasDisadvantageOnSpeedAndToHitAndDealsFullDamage() {
        var scene = fightUnder(SPEED, tor, orc, goblin)
                .when(
                        tor.picks("sweep"),
                        tor.picks(orc),
                        orc.picks("dodge"),
                        tor.speedRoll(19),
                        orc.speedRoll(2),
                        tor.attackRoll(5),
                        tor.d6(1, 2),
                        goblin.picks("dodge"),
                        tor.speedRoll(20, 9),
                        goblin.speedRoll(11),
                        tor.attackRoll(20, 5),
                        tor.d6(3, 4));
        scene.then(orc).hasLost(6);
        scene.then(goblin).hasLost(10);
        assertThat(scene.the(tor).budget().hasAttack()).isTrue();
    }

    @Test
    @Rule("speed.weapon.sweep")
    void theSecondTargetIsInReachAndWithinFiveFeetOfTheFirst() {
        tor.at(0, 0);
        orc.at(1, 0);
        assertThat(fightUnder(SPEED, tor, orc, goblin.at(1, 1)).offeredAfter()).contains("sweep");
        assertThat(fightUnder(SPEED, tor, orc, goblin.at(-1, 0)).offeredAfter()).doesNotContain("sweep");
        assertThat(fightUnder(SPEED, tor, orc, goblin.at(2, 0)).offeredAfter()).doesNotContain("sweep");
        assertThat(fightUnder(SPEED, tor.wielding(GLAIVE), orc, goblin).offeredAfter())
                .contains("sweep");
        assertThat(fightUnder(SPEED, tor, orc).offeredAfter()).doesNotContain("sweep");
    }

    @Test
    @Rule("speed.weapon.sweep")
    void itTakesATwoHandedWeaponThatIsNotVersatile() {
        assertThat(fightUnder(SPEED, hero("Mira").strength(16).wielding(GREATCLUB), orc, goblin)
                        .offeredAfter())
                .contains("sweep")
                .doesNotContain("heavy-strike");
        assertThat(fightUnder(SPEED, hero("Mira").strength(16).wielding(LONGSWORD, LANCE), orc, goblin)
                        .offeredAfter())
                .doesNotContain("sweep");
    }

    @Test
    @Rule("speed.weapon.one-property")
    void eachAttackHasOnePropertyAndTheNextChoosesAfresh() {
        var scene = fightUnder(SPEED, tor, orc, goblin).when(sweepThatMisses());
        assertThat(scene.offeredAfter()).contains("sweep", "heavy-strike");
        scene.when(tor.picks("heavy-strike"), tor.picks(orc), orc.doesNotDefend(), tor.attackRoll(9, 9), orc.d20(20));
        scene.then(orc).hasLost(15);
        scene.then(goblin).isUnhurt();
    }

    @Test
    @Rule("speed.weapon.one-property")
    void anAimedStrikeTakesOneOfTheTwo() {
        var scene = fightUnder(SPEED.withAddOn(AcLessDefense.AIMED_STRIKES), tor, orc, goblin);
        var aim = Cue.all(tor.picks("aimed-strike"), tor.picks(orc), tor.picks("neck"));
        assertThat(scene.offeredAfter(aim)).containsExactly("no", "sweep", "heavy-strike");
        scene.when(
                        aim,
                        tor.picks("sweep"),
                        orc.doesNotDefend(),
                        tor.attackRoll(2, 2),
                        goblin.doesNotDefend(),
                        tor.attackRoll(9, 9),
                        tor.d6(6, 6))
                .then(goblin)
                .hasLost(15)
                .hasEffects();
    }

    @Test
    void aCampaignCanAllowOneSweepATurn() {
        assertThat(fightUnder(SPEED.withAlternative(Sweep.HOW_OFTEN), tor, orc, goblin)
                        .when(sweepThatMisses())
                        .offeredAfter())
                .contains("heavy-strike")
                .doesNotContain("sweep");
    }
}
