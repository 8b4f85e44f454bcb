package tablewright.rules.standard;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.BLINDED;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.effects.Afflicted;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;

class InitiativeTest {
    private final Figurine a = hero("A");
    private final Figurine b = monster("B");
    private final Figurine c = hero("C");
    private final Cue wholeRound = Cue.all(a.endsTurn(), b.endsTurn(), c.endsTurn());

    @Test
    void theHighestDexterityCheckGoesFirst() {
        var scene = beforeInitiative(STANDARD, a.score(Ability.WIS, 20), b.dexterity(16), c.dexterity(8))
                .when(a.d20(10), b.d20(8), c.d20(13));
        assertThat(scene.fight().order().all())
                .extracting(it -> it.name() + " " + it.initiative())
                .containsExactly("C 12", "B 11", "A 10");
    }

    @Test
    void tiedCombatantsHaveSeparateTurnsInAnOrderThatTheDmSetsAndThatLasts() {
        var d = monster("D");
        var scene = beforeInitiative(STANDARD, d, a, b, c)
                .when(d.d20(9), a.d20(17), b.d20(17), c.d20(17))
                .untilAsked();
        scene.byHand(dm -> dm.moveUp(scene.the(c))).byHand(dm -> dm.moveUp(scene.the(c)));
        var round = Cue.all(c.endsTurn(), a.endsTurn(), b.endsTurn(), d.endsTurn());
        scene.when(round, round);
        assertThat(scene.fight().clock().round()).isEqualTo(3);
        assertThat(scene.fight().order().all())
                .extracting(Combatant::initiative)
                .containsExactly(17, 17, 17, 9);
    }

    @Test
    void aChangeOfOrderInMidTurnLeavesTheTurnWhereItIs() {
        var scene = fightUnder(STANDARD, a, b, c).when(a.endsTurn(), b.moves(5));
        scene.byHand(dm -> dm.setInitiative(scene.the(a), 25)).byHand(dm -> dm.setInitiative(scene.the(c), 15));
        scene.then(b).hasFeetLeft(25);
        scene.when(b.endsTurn(), a.endsTurn(), c.endsTurn(), b.endsTurn());
    }

    @Test
    void removingTheLastCombatantInItsOwnTurnStartsTheNextRound() {
        var scene = fightUnder(STANDARD, a, b, c)
                .when(wholeRound, a.endsTurn(), b.endsTurn())
                .untilAsked();
        scene.byHand(dm -> dm.remove(scene.the(c))).untilAsked();
        assertThat(scene.fight().active().name()).isEqualTo("A");
        assertThat(scene.fight().clock().round()).isEqualTo(3);
    }

    @Test
    void aConditionUntilTheStartOfSomeonesNextTurnEndsExactlyThen() {
        var scene = fightUnder(STANDARD, a, b, c).when(a.endsTurn()).untilAsked();
        scene.byHand(dm -> dm.apply(scene.the(c), new Afflicted(BLINDED), Expiry.startOfNextTurn(scene.the(b))));
        scene.when(b.endsTurn(), c.endsTurn(), a.moves(5)).then(c).is(BLINDED);
        scene.when(a.endsTurn()).untilAsked().then(c).isNot(BLINDED);
    }

    @Test
    void aConditionUntilTheEndOfTheNextTurnOutlastsThisOne() {
        var scene = fightUnder(STANDARD, a, b, c).untilAsked();
        scene.byHand(dm -> dm.apply(scene.the(c), new Afflicted(BLINDED), Expiry.endOfNextTurn(scene.the(a))));
        scene.when(wholeRound, a.moves(5)).then(c).is(BLINDED);
        scene.when(a.endsTurn()).then(c).isNot(BLINDED);
    }

    @Test
    void aConditionStillEndsAfterTheCreatureThatTimesItHasLeft() {
        var scene = fightUnder(STANDARD, a, b, c).untilAsked();
        scene.byHand(dm -> dm.apply(scene.the(b), new Afflicted(BLINDED), Expiry.startOfNextTurn(scene.the(c))));
        scene.byHand(dm -> dm.remove(scene.the(c)))
                .when(a.endsTurn(), b.endsTurn())
                .untilAsked()
                .then(b)
                .isNot(BLINDED);
    }
}
