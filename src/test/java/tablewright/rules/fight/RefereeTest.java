package tablewright.rules.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.content.Condition.POISONED;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.content.DamageTrait.Kind.RESISTANCE;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Attacks.slashing;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.CHAIN_SHIRT;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Damage;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.BadInput;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.rules.testing.Script;

class RefereeTest {
    private final Figurine mira = hero("Mira").wearing(CHAIN_SHIRT).trait(RESISTANCE, DamageType.SLASHING);
    private final Figurine orc = monster("Orc").immuneTo(POISONED);
    private final Figurine wolf = monster("Wolf");
    private final Scene scene = fightUnder(SPEED, mira, orc, wolf).untilAsked();
    private final Combatant hero = scene.the(mira);
    private final Combatant foe = scene.the(orc);

    @Test
    void typedDamageMeetsArmorAndResistanceAndUntypedDamageDoesNot() {
        scene.byHand(dm -> dm.damage(hero, List.of(slashing("2d6+2")), Potency.MUNDANE), mira.d6(6, 4))
                .then(mira)
                .hasLost((12 - 3) / 2);
        scene.byHand(dm -> dm.damage(hero, List.of(Damage.of("12", DamageType.UNTYPED)), Potency.MUNDANE))
                .then(mira)
                .hasLost(4 + 12);
    }

    @Test
    void healingStopsAtTheMaximum() {
        scene.byHand(dm -> dm.setHitPoints(hero, 20))
                .byHand(dm -> dm.heal(hero, Dice.parse("1d8+2")), mira.d8(5))
                .then(mira)
                .hasHitPoints(27);
        scene.byHand(dm -> dm.heal(hero, Dice.flat(9)))
                .then(mira)
                .hasHitPoints(30)
                .hasTemporary(0);
    }

    @Test
    void temporaryHitPointsKeepTheHigherAmountAndZeroClearsThem() {
        scene.byHand(dm -> dm.grantTemporary(hero, Dice.flat(8)))
                .byHand(dm -> dm.grantTemporary(hero, Dice.flat(5)))
                .then(mira)
                .hasTemporary(8);
        scene.byHand(dm -> dm.grantTemporary(hero, Dice.parse("1d4-1")), mira.d4(1))
                .then(mira)
                .hasTemporary(8);
        scene.byHand(dm -> dm.grantTemporary(hero, Dice.flat(0))).then(mira).hasTemporary(0);
    }

    @Test
    void settingHitPointsFellsAndBringsBack() {
        scene.byHand(dm -> dm.setHitPoints(foe, 0)).then(orc).is(Life.DEAD);
        assertRefused(dm -> dm.heal(foe, Dice.flat(5)), "Orc is dead");
        scene.byHand(dm -> dm.setHitPoints(foe, 7)).then(orc).is(Life.UP).hasHitPoints(7);
        assertThat(scene.fight().targets(Side.FOES)).contains(foe);
        scene.byHand(dm -> dm.setHitPoints(hero, 0)).then(mira).is(Life.DYING);
        scene.byHand(dm -> dm.stabilize(hero)).then(mira).is(Life.STABLE);
    }

    @Test
    void anEffectIsLiftedByItsLabel() {
        scene.given(mira, PRONE)
                .given(mira, POISONED)
                .byHand(dm -> dm.lift(hero, "Prone"))
                .then(mira)
                .hasEffects("Poisoned");
    }

    @Test
    void endingATurnDropsASaveThatWasWaiting() {
        scene.forcing(orc, fireball(13, "8"), mira).byHand(Referee::endTurn);
        assertThat(scene.askedAfter())
                .extracting(Script.Asked::who, Script.Asked::kind)
                .containsExactly("orc", "turn");
    }

    @Test
    void whoeverIsRemovedWhileASaveWaitsDoesNotMakeIt() {
        scene.forcing(mira, fireball(13, "8"), orc, wolf)
                .byHand(dm -> dm.remove(foe))
                .when(wolf.d20(2))
                .then(orc)
                .isUnhurt();
    }

    @Test
    void aFightThatIsCalledOffIsADraw() {
        scene.byHand(Referee::callOff);
        assertThat(scene.fight().result()).contains(Result.DRAW);
        assertRefused(Referee::endTurn, "The fight is over.");
    }

    @Test
    void aRefusalNamesItsCauseAndChangesNothing() {
        assertRefused(dm -> dm.combatant("nobody"), "\"nobody\"");
        assertRefused(dm -> dm.damage(hero, List.of(fire("5"), fire("-1")), Potency.MUNDANE), "from 0 to 100000");
        assertRefused(dm -> dm.heal(hero, Dice.flat(100_001)), "from 0 to 100000");
        assertRefused(dm -> dm.setHitPoints(hero, 31), "from 0 to 30");
        assertRefused(dm -> dm.setHitPoints(hero, -1), "from 0 to 30");
        assertRefused(dm -> dm.stabilize(hero), "Mira is not dying.");
        assertRefused(dm -> dm.apply(foe, new Afflicted(POISONED), Expiry.NEVER), "immune to being poisoned");
        assertRefused(dm -> dm.lift(hero, "Prone"), "does not have \"Prone\"");
        assertRefused(dm -> dm.hide(hero), "cannot be hidden");
        assertRefused(dm -> dm.moveUp(hero), "already first");
        assertRefused(dm -> dm.react(foe), "no reaction");
        assertRefused(dm -> dm.forceSave(foe, List.of(), fireball(13, "8")), "at least one creature");
        scene.forcing(orc, fireball(13, "8"), mira);
        assertRefused(dm -> dm.forceSave(foe, List.of(hero), fireball(13, "8")), "in hand first");
    }

    @Test
    void theOrderCannotBeChangedBeforeThereIsOne() {
        var early = beforeInitiative(STANDARD, mira, orc);
        assertThatThrownBy(() -> early.byHand(dm -> dm.setInitiative(early.the(orc), 5)))
                .isInstanceOf(BadInput.class)
                .hasMessage("Initiative is still being rolled.");
    }

    @Test
    void aFightHoldsAHundredCombatants() {
        var crowd = IntStream.range(0, 101)
                .mapToObj(i -> monster("Rat").withId("rat-" + i))
                .toArray(Figurine[]::new);
        assertThat(fightUnder(STANDARD, Arrays.copyOf(crowd, 100)).fight().combatants())
                .hasSize(100);
        assertThatThrownBy(() -> fightUnder(STANDARD, crowd))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("at most 100");
    }

    private void assertRefused(Consumer<Referee> change, String cause) {
        var before = scene.fight().save();
        var told = scene.log();
        assertThatThrownBy(() -> scene.byHand(change))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
        assertThat(scene.fight().save()).isEqualTo(before);
        assertThat(scene.log()).isEqualTo(told);
    }
}
