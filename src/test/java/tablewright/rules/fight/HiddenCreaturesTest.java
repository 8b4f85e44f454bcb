package tablewright.rules.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.PRONE;
import static tablewright.rules.testing.Attacks.fire;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.REVISED;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Potency;
import tablewright.rules.dice.Dice;
import tablewright.rules.testing.Figurine;

class HiddenCreaturesTest {
    private final Figurine mira = hero("Mira").wielding(MACE).carrying(SHIELD);
    private final Figurine orc = monster("Orc");
    private final Figurine veshka = monster("Veshka").wielding(MACE).undiscovered();

    @Test
    void playersReadOnlyTheInitiativeOfThoseTheyKnow() {
        var tor = hero("Tor");
        var ash = hero("Ash");
        var scene = beforeInitiative(STANDARD, mira, veshka, tor, ash)
                .when(mira.d20(12), veshka.d20(18), tor.d20(7), ash.d20(3));
        assertThat(scene.playersLog())
                .containsExactly("Mira, initiative: 12", "Tor, initiative: 7", "Ash, initiative: 3", "Round 1");
        assertThat(scene.log()).contains("Veshka, initiative: 18");
    }

    @Test
    void whatAHiddenCreatureDoesAndSuffersIsSecretAndItIsNoTarget() {
        var scene = fightUnder(REVISED, veshka, mira, orc).when(orc.declares("nothing"), mira.declares("action"));
        var known = scene.playersLog();
        scene.when(veshka.declares("move"), veshka.moves(10), veshka.endsTurn(), veshka.declares("nothing"))
                .given(veshka, PRONE);
        scene.byHand(dm -> dm.damage(scene.the(veshka), List.of(fire("1d6")), Potency.SPELL), veshka.d6(4));
        scene.byHand(dm -> dm.moveUp(scene.the(mira))).byHand(dm -> dm.remove(scene.the(veshka)));
        assertThat(scene.playersLog()).isEqualTo(known);
        assertThat(fightUnder(STANDARD, mira, veshka, orc).toldAfter(mira.attacks()))
                .containsExactly("Mira attacks Orc: Mace.");
    }

    @Test
    void attackingRevealsItWithAdvantage() {
        var scene = fightUnder(STANDARD, veshka, mira).when(veshka.attacks(), veshka.attackRoll(2, 15), veshka.d6(3));
        assertThat(scene.playersLog()).startsWith("Veshka appears.", "Veshka attacks Mira: Mace.");
        scene.then(mira).hasLost(3);
    }

    @Test
    void theNumbersOfLikeCreaturesLeaveNoGapForTheHidden() {
        var goblins = IntStream.range(0, 4)
                .mapToObj(i -> monster("Goblin").withId("goblin-" + i))
                .toList();
        var scene = fightUnder(
                STANDARD,
                goblins.get(0).undiscovered(),
                goblins.get(1),
                goblins.get(2).undiscovered(),
                goblins.get(3),
                mira);
        assertThat(scene.fight().combatants())
                .extracting(Combatant::name)
                .containsExactly("Goblin A", "Goblin 1", "Goblin B", "Goblin 2", "Mira");
        scene.byHand(dm -> dm.hide(scene.the(goblins.get(1)))).byHand(dm -> dm.reveal(scene.the(goblins.get(2))));
        scene.byHand(dm -> dm.reveal(scene.the(goblins.get(1))));
        assertThat(scene.playersLog())
                .containsExactly("Goblin 1 is out of sight.", "Goblin 3 appears.", "Goblin 1 appears.");
    }

    @Test
    void aLoneVisibleCreatureHasNoNumberThatHintsAtAnother() {
        var scene = fightUnder(STANDARD, orc, monster("Orc").withId("lurker").undiscovered(), mira);
        assertThat(scene.the(orc).name()).isEqualTo("Orc");
    }

    @Test
    void anEffectThatNamesACreatureEndsInSecretOnceThatCreatureIsHidden() {
        var scene = fightUnder(SPEED, mira, orc).when(mira.picks("raise-shield"), mira.picks(orc));
        scene.byHand(dm -> dm.hide(scene.the(orc))).byHand(dm -> dm.lift(scene.the(mira), "Shield raised against Orc"));
        assertThat(scene.playersLog()).endsWith("Orc is out of sight.");
    }

    @Test
    void aMonstersHitPointsAreForTheDmAlone() {
        var scene = fightUnder(STANDARD, mira, orc);
        scene.byHand(dm -> dm.setHitPoints(scene.the(orc), 15))
                .byHand(dm -> dm.grantTemporary(scene.the(orc), Dice.flat(4)));
        assertThat(scene.playersLog()).isEmpty();
        assertThat(scene.the(orc).hint()).isEqualTo("Bloodied");
    }
}
