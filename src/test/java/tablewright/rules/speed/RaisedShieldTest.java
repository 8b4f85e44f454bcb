package tablewright.rules.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.content.Condition.INVISIBLE;
import static tablewright.rules.speed.Duels.attackerWins;
import static tablewright.rules.testing.Attacks.fireball;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.BUCKLER;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.SHIELD;
import static tablewright.rules.testing.Scene.SPEED;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.fight.Cost;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

class RaisedShieldTest {
    private final Figurine mira = hero("Mira").carrying(SHIELD).at(0, 0);
    private final Figurine east = archer("East").at(4, 0);
    private final Figurine west = archer("West").at(-4, 0);

    @Test
    @Rule("speed.action.raise-shield")
    void theNextAttackIsBlockedWithNoSpeedRollAndStillRolledToHit() {
        var scene = fightUnder(SPEED, mira, east).when(raise("next"));
        assertThat(scene.the(mira).budget().has(Cost.ACTION)).isFalse();
        scene.when(mira.endsTurn(), east.attacks(), east.attackRoll(10, 10), east.d8(8), mira.d8(5))
                .then(mira)
                .hasLost(3);
    }

    @Test
    @Rule("speed.action.raise-shield")
    void itNeedsAShieldAndLastsUntilTheStartOfTheNextTurn() {
        assertThat(fightUnder(SPEED, east, mira).offeredAfter()).doesNotContain("raise-shield");
        var scene = fightUnder(SPEED, mira, east).when(raise("next"), mira.endsTurn(), blocked(east));
        scene.when(east.endsTurn(), mira.endsTurn(), contested(east)).then(mira).hasEffects();
    }

    @Test
    @Rule("speed.action.raise-shield")
    void anAttackThatIsNotPerceivedIsNeitherBlockedNorCounted() {
        fightUnder(SPEED, mira, west, east)
                .given(west, INVISIBLE)
                .when(
                        raise("next"),
                        mira.endsTurn(),
                        west.attacks(),
                        west.attackRoll(2, 10),
                        west.d8(8),
                        west.endsTurn(),
                        blocked(east))
                .then(mira)
                .hasLost(8);
    }

    @Test
    @Rule("speed.action.raise-shield")
    void itBlocksAnAreaToo() {
        fightUnder(SPEED, mira, east)
                .when(raise("next"))
                .forcing(east, fireball(15, "12"), mira)
                .when(mira.d20(2), mira.d8(5))
                .then(mira)
                .hasLost(7);
    }

    @Test
    @Rule("speed.action.raise-same-direction")
    void laterAttacksFromTheSameQuarterAreBlockedToo() {
        var onTheEdge = archer("Edge").at(4, 4);
        var outside = archer("Outside").at(3, -4);
        fightUnder(SPEED, mira, east.attacksPerAction(2), onTheEdge, outside)
                .when(raise("next"), mira.endsTurn(), blocked(east), blocked(east), east.endsTurn())
                .when(blocked(onTheEdge), onTheEdge.endsTurn(), contested(outside));
    }

    @Test
    @Rule("speed.action.raise-same-direction")
    void withNoMapTheDmSaysWhetherAnotherAttackerComesFromTheSameDirection() {
        var tor = hero("Tor").carrying(SHIELD);
        var first = archer("First").attacksPerAction(2);
        var second = archer("Second").attacksPerAction(2);
        fightUnder(SPEED, tor, first, second)
                .when(
                        tor.picks("raise-shield"),
                        tor.picks("next"),
                        tor.endsTurn(),
                        blocked(first),
                        blocked(first),
                        first.endsTurn())
                .when(second.attacks(), tor.isRuled("yes"), second.attackRoll(1, 1))
                .when(second.attacks(), tor.isRuled("no"), tor.doesNotDefend(), second.attackRoll(1));
    }

    @Test
    @Rule("speed.action.raise-designate")
    void aNamedDirectionIsBlockedAndNoOther() {
        fightUnder(SPEED, mira, west, east)
                .when(raise("e"), mira.endsTurn(), contested(west), west.endsTurn(), blocked(east));
    }

    @Test
    @Rule("speed.action.raise-designate")
    void aNamedCreatureIsBlockedAndNotItsNeighbor() {
        var neighbor = archer("Neighbor").at(5, 0);
        fightUnder(SPEED, mira, neighbor, east)
                .when(raise("east"), mira.endsTurn(), contested(neighbor), neighbor.endsTurn(), blocked(east));
    }

    @Test
    @Rule("speed.action.raise-several")
    void eachShieldFacesItsOwnWayAndRollsItsOwnDice() {
        fightUnder(SPEED, mira.carrying(BUCKLER, SHIELD), east, west)
                .when(raise("e"), mira.picks(west), mira.endsTurn())
                .when(east.attacks(), east.attackRoll(10, 10), east.d8(8), mira.d6(6), east.endsTurn())
                .when(west.attacks(), west.attackRoll(10, 10), west.d8(8), mira.d8(7))
                .then(mira)
                .hasLost(2 + 1);
    }

    @Test
    @Rule("speed.action.raise-moving")
    void theShieldKeepsItsCreatureOrItsDirectionAsTheBearerMoves() {
        var goesRound = Cue.all(mira.movesTo(5, -1), mira.endsTurn());
        east.at(2, 0);
        fightUnder(SPEED, mira, east)
                .when(raise("east"), goesRound, blocked(east))
                .then(mira)
                .isAt(5, -1);
        var beyond = archer("Beyond").at(9, 0);
        fightUnder(SPEED, mira, east, beyond)
                .when(raise("e"), goesRound, contested(east), east.endsTurn(), blocked(beyond));
    }

    @Test
    @Rule("speed.action.raise-turning")
    void aShieldThatIsTurnedBlocksNothingByItself() {
        fightUnder(SPEED, mira, east, west)
                .when(
                        raise("e"),
                        mira.picks("turn-shield"),
                        mira.endsTurn(),
                        contested(east),
                        east.endsTurn(),
                        contested(west))
                .then(mira)
                .hasEffects();
    }

    private static Figurine archer(String name) {
        return monster(name).wielding(LONGBOW);
    }

    private Cue raise(String against) {
        return Cue.all(mira.picks("raise-shield"), mira.picks(against));
    }

    /** No question and no speed roll, and disadvantage to hit. */
    private static Cue blocked(Figurine archer) {
        return Cue.all(archer.attacks(), archer.attackRoll(1, 1));
    }

    private Cue contested(Figurine archer) {
        return Cue.all(archer.attacks(), mira.picks("shield-block"), attackerWins(archer, mira), archer.attackRoll(1));
    }
}
