package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.speed.Arms.HEAVY_CROSSBOW;
import static tablewright.rules.speed.Arms.LIGHT_CROSSBOW;
import static tablewright.rules.speed.Arms.LONGBOW;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.PLATE;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Size;
import tablewright.rules.content.feature.Bodily;
import tablewright.rules.content.feature.Fact;
import tablewright.rules.content.feature.Feature;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.content.feature.Use;
import tablewright.rules.fight.effects.Circumstance;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class ShootingTest {
    private final Figurine mira = hero("Mira").strength(13).dexterity(16);
    private final Figurine ogre = monster("Ogre").hitPoints(100);

    @Test
    @Rule("speed.ranged.maximum-range")
    void nothingBeyondMaximumRangeCanBeShotAt() {
        mira.wielding(LONGBOW).at(0, 0);
        assertThat(fightUnder(SPEED, mira, ogre.at(120, 0)).offeredAfter()).contains("attack-0", "precise-shot");
        assertThat(fightUnder(SPEED, mira, ogre.at(121, 0)).offeredAfter())
                .doesNotContain("attack-0", "precise-shot", "knockdown");
    }

    @Test
    @Rule({"speed.ranged.precise-shot", "speed.ranged.precise-extra-dice"})
    void aPreciseShotGivesUpAnExtraAttackForEightPlusADie() {
        var scene = fightUnder(SPEED, mira.wielding(LONGBOW).attacksPerAction(2), ogre)
                .when(
                        mira.picks("precise-shot"),
                        ogre.picks("dodge"),
                        mira.speedRoll(20, 9),
                        ogre.speedRoll(11),
                        mira.attackRoll(20, 5),
                        mira.d8(1));
        scene.then(ogre).hasLost(8 + 1 + 3);
        assertThat(scene.the(mira).budget().hasAttack()).isFalse();
    }

    @Test
    @Rule({"speed.ranged.precise-shot", "speed.ranged.precise-extra-dice"})
    void itIsTheWholeActionWithADieForEachExtraAttackEvenFromACrossbow() {
        var shot = Cue.all(mira.picks("precise-shot"), ogre.doesNotDefend(), mira.attackRoll(9, 9));
        fightUnder(SPEED, mira.wielding(LIGHT_CROSSBOW), ogre)
                .when(shot)
                .then(ogre)
                .hasLost(8 + 3);
        fightUnder(SPEED, mira.attacksPerAction(3), ogre)
                .when(shot, mira.d8(8), mira.d8(2))
                .then(ogre)
                .hasLost(8 + 8 + 2 + 3);

        var archer = hero("Archer").strength(13).wielding(LONGBOW).attacksPerAction(2);
        assertThat(fightUnder(SPEED, archer, ogre)
                        .offeredAfter(archer.attacks(), ogre.doesNotDefend(), archer.attackRoll(2)))
                .contains("attack-0", "knockdown")
                .doesNotContain("precise-shot");
    }

    @Test
    @Rule("speed.ranged.precise-sneak")
    void withinNormalRangeItCarriesSneakAttack() {
        var sneakAttack = new Feature(
                "Sneak Attack",
                Use.PASSIVE,
                0,
                Trigger.HIT,
                null,
                List.of(
                        new Requirement.AnyOf(List.of(
                                new Requirement.Is(Fact.ADVANTAGE), new Requirement.Is(Fact.ALLY_BESIDE_TARGET))),
                        new Requirement.NoneOf(List.of(new Requirement.Is(Fact.DISADVANTAGE)))),
                null,
                List.of(new Bodily.DealDamage(List.of(Damage.of("3d6", DamageType.UNTYPED)))),
                null,
                false,
                null);
        mira.wielding(HEAVY_CROSSBOW)
                .with(draft -> draft.features = List.of(sneakAttack))
                .at(0, 0);
        var tor = hero("Tor");
        var shot = Cue.all(mira.picks("precise-shot"), ogre.doesNotDefend(), mira.attackRoll(9, 9));

        fightUnder(SPEED, mira, ogre.at(20, 0), tor.at(20, 1))
                .when(shot, mira.d6(1, 1, 1))
                .then(ogre)
                .hasLost(16);
        fightUnder(SPEED, mira, ogre).when(shot).then(ogre).hasLost(13);
        fightUnder(SPEED, mira, ogre)
                .given(mira, new Circumstance(Circumstance.Ruling.TARGET_UNAWARE))
                .when(mira.picks("precise-shot"), mira.attackRoll(9, 9), mira.d6(6, 6, 6))
                .then(ogre)
                .hasLost(31);
        fightUnder(SPEED, mira, ogre.at(21, 0), tor.at(21, 1))
                .when(shot)
                .then(ogre)
                .hasLost(13);
    }

    private Cue knockdown() {
        return Cue.all(mira.picks("knockdown"), ogre.doesNotDefend(), mira.attackRoll(9), mira.d8(5));
    }

    @Test
    @Rule("speed.ranged.knockdown")
    void aKnockdownsDcIsTheDamageBeforeArmor() {
        mira.wielding(LONGBOW);
        fightUnder(SPEED, mira, ogre.wearing(PLATE))
                .when(knockdown(), ogre.d20(7))
                .then(ogre)
                .isUnhurt()
                .is(Condition.PRONE);
        fightUnder(SPEED, mira, ogre).when(knockdown(), ogre.d20(8)).then(ogre).isNot(Condition.PRONE);
        fightUnder(SPEED, mira, ogre)
                .when(mira.attacks(), ogre.doesNotDefend(), mira.attackRoll(9), mira.d8(8))
                .then(ogre)
                .isNot(Condition.PRONE);
    }

    @Test
    @Rule("speed.ranged.knockdown-size")
    void aLargerTargetSavesWithAdvantageAndASmallerWithDisadvantage() {
        mira.wielding(LONGBOW);
        fightUnder(SPEED, mira, ogre.size(Size.LARGE))
                .when(knockdown(), ogre.d20(1, 8))
                .then(ogre)
                .isNot(Condition.PRONE);
        fightUnder(SPEED, mira, ogre.size(Size.SMALL))
                .when(knockdown(), ogre.d20(20, 7))
                .then(ogre)
                .is(Condition.PRONE);
    }

    @Test
    @Rule({"speed.ranged.loading-strength", "speed.ranged.loading-mechanism"})
    void loadingByHandNeedsNineOrThirteenAndACranequinNeedsNothing() {
        mira.wielding(LIGHT_CROSSBOW, HEAVY_CROSSBOW);
        assertThat(fightUnder(SPEED, mira, ogre).offeredAfter()).contains("attack-0", "attack-1");
        var scene = fightUnder(SPEED, mira.strength(12), ogre);
        scene.then(mira).hasEffects("Too weak to load: Heavy crossbow");
        assertThat(scene.offeredAfter()).contains("attack-0").doesNotContain("attack-1");
        assertThat(fightUnder(SPEED, mira.strength(9), ogre).offeredAfter()).contains("attack-0");
        assertThat(fightUnder(SPEED, mira.strength(8), ogre).offeredAfter())
                .doesNotContain("attack-0", "attack-1", "support");
        assertThat(fightUnder(SPEED, Arms.packing(mira, "cranequin"), ogre).offeredAfter())
                .contains("attack-0", "attack-1");
    }
}
