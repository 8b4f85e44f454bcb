package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;

/** The conditions that have levels, or a source. */
class ExhaustionAndFearTest {
    private static final SaveEffect GLARE =
            new SaveEffect("Glare", Ability.WIS, 10, null, false, null, false, Potency.MUNDANE);

    private final Figurine mira = hero("Mira").wielding(Gear.MACE);
    private final Figurine orc = monster("Orc").wielding(Gear.MACE);
    private final Figurine wolf = monster("Wolf");

    @Test
    void eachLevelOfExhaustionAddsToTheLast() {
        exhausted(1).when(mira.picks("search"), mira.d20(5, 15)).then(mira).hasFeetLeft(30);
        exhausted(2).when(mira.attacks(), mira.attackRoll(2)).then(mira).hasFeetLeft(15);
        exhausted(3)
                .when(mira.attacks(), mira.attackRoll(19, 2))
                .forcing(orc, GLARE, mira)
                .when(mira.d20(5, 15))
                .then(mira)
                .hasHitPoints(30);
        exhausted(4).then(mira).hasHitPoints(15).hasFeetLeft(15);
        exhausted(5).then(mira).hasFeetLeft(0).is(Life.UP);
        exhausted(6).then(mira).is(Life.DEAD).hasHitPoints(0);
    }

    @Test
    void healingStopsAtTheHalvedMaximumAndALongRestLiftsOneLevel() {
        var scene = exhausted(4);
        scene.byHand(dm -> dm.heal(scene.the(mira), Dice.flat(10))).then(mira).hasHitPoints(15);
        scene.byHand(dm -> dm.rest(scene.the(mira), Rest.LONG)).then(mira).hasHitPoints(30);
        assertThat(scene.the(mira).vitals().exhaustion()).isEqualTo(3);
    }

    @Test
    void theImmuneCannotBeExhausted() {
        mira.immuneTo(Condition.EXHAUSTION);
        assertThatThrownBy(() -> exhausted(1)).hasMessage("Mira is immune to exhaustion.");
    }

    @Test
    void theCharmedCannotAttackTheirCharmer() {
        fightUnder(STANDARD, mira, orc, wolf)
                .given(mira, new Afflicted(Condition.CHARMED, orc.id()))
                .when(mira.attacks(), mira.attackRoll(15), mira.d6(4))
                .then(wolf)
                .hasLost(4);
    }

    @Test
    void fearHampersOnlyWhileItsSourceIsInSight() {
        var scene = fightUnder(STANDARD, mira.attacksPerAction(2), orc, wolf)
                .given(mira, new Afflicted(Condition.FRIGHTENED, orc.id()));
        scene.when(mira.attacks(), mira.picks(wolf), mira.attackRoll(19, 2))
                .then(wolf)
                .isUnhurt();
        scene.given(orc, Condition.INVISIBLE)
                .when(mira.attacks(), mira.picks(wolf), mira.attackRoll(19), mira.d6(1))
                .then(wolf)
                .hasLost(1);
    }

    @Test
    void aGrappleEndsWhenTheHolderIsIncapacitated() {
        var scene = fightUnder(STANDARD, mira, orc).given(mira, new Held(orc.id(), "", 5, 0, true));
        scene.then(mira).is(Condition.RESTRAINED).hasFeetLeft(0);
        scene.given(orc, Condition.STUNNED).then(mira).hasEffects().hasFeetLeft(30);
    }

    @Test
    void anEffectOfThreeRoundsEndsAsTheThirdLaterTurnStarts() {
        var scene = fightUnder(STANDARD, orc, mira).untilAsked();
        scene.byHand(dm ->
                dm.apply(scene.the(mira), new Afflicted(Condition.POISONED), Expiry.afterRounds(3, scene.the(orc))));
        IntStream.range(0, 3).forEach(round -> scene.when(orc.endsTurn(), mira.endsTurn()));
        scene.then(mira).is(Condition.POISONED);
        scene.untilAsked().then(mira).isNot(Condition.POISONED);
    }

    @Test
    void aCharacterKeepsOnlyTheConditionsThatHaveNoEnd() {
        var scene = fightUnder(STANDARD, mira, orc)
                .given(mira, Condition.POISONED)
                .given(mira, Condition.PRONE)
                .given(mira, new Afflicted(Condition.FRIGHTENED, orc.id()));
        scene.byHand(dm -> dm.apply(scene.the(mira), new Afflicted(Condition.BLINDED), Expiry.END_OF_ROUND));
        assertThat(scene.the(mira).vitals().lasting()).containsExactly(new Afflicted(Condition.POISONED));
    }

    @Test
    void theUnconsciousWakeOnTheGroundAndStoneIsImmuneToPoison() {
        var scene = fightUnder(STANDARD, mira, orc)
                .given(mira, Condition.UNCONSCIOUS)
                .given(orc, Condition.PETRIFIED);
        scene.byHand(dm -> dm.lift(scene.the(mira), "Unconscious")).then(mira).hasEffects("Prone");
        var parts = List.of(Damage.parse("9 poison"), Damage.parse("9 fire"));
        scene.byHand(dm -> dm.damage(scene.the(orc), parts, Potency.SPELL))
                .then(orc)
                .hasLost(4);
    }

    private Scene exhausted(int level) {
        var scene = fightUnder(STANDARD, mira, orc);
        return scene.byHand(dm -> dm.setExhaustion(scene.the(mira), level));
    }
}
