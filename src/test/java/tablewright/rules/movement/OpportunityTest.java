package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.movement.Maps.destinations;
import static tablewright.rules.movement.Maps.drawn;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Gear.DAGGER;
import static tablewright.rules.testing.Gear.GLAIVE;
import static tablewright.rules.testing.Gear.LONGBOW;
import static tablewright.rules.testing.Gear.MACE;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightOn;
import static tablewright.rules.testing.Scene.fightUnder;

import org.junit.jupiter.api.Test;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Choice;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.deeds.OpportunityAttacks;
import tablewright.rules.fight.deeds.Reactions;
import tablewright.rules.fight.geometry.BattleMap;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;

class OpportunityTest {
    private final Figurine mira = hero("Mira").wielding(MACE).at(5, 5);
    private final Figurine orc = monster("Orc").wielding(MACE).at(4, 5);

    private Scene scene() {
        return fightOn(
                BattleMap.empty(20, 20), STANDARD, mira, orc, hero("Bram").at(19, 19));
    }

    @Test
    void leavingReachProvokesOnceAndTheMoveGoesOn() {
        var scene = scene().when(mira.movesTo(7, 5), orc.attacks(), orc.attackRoll(15), orc.d6(3));
        scene.then(mira).hasLost(3).isAt(7, 5).hasFeetLeft(20);
        scene.when(mira.movesTo(5, 5), mira.movesTo(7, 5)).then(mira).hasLost(3);
    }

    @Test
    void circlingInsideReachProvokesNothingAndTheOptionsSayWhichWaysDo() {
        var scene = scene();
        assertThat(destinations(scene, mira))
                .filteredOn(it -> it.hint().isEmpty())
                .hasSize(7);
        assertThat(destinations(scene, mira)).extracting(Choice::hint).containsOnly("", "provokes Orc");
        scene.when(mira.movesTo(3, 5)).then(mira).isUnhurt().isAt(3, 5);
    }

    @Test
    void aReachWeaponStrikesOnlyWhenItsOwnReachIsLeft() {
        var guard = monster("Guard").wielding(GLAIVE).at(4, 5);
        var scene = fightOn(BattleMap.empty(20, 20), STANDARD, mira, guard).when(mira.movesTo(6, 5));
        assertThat(scene.offeredAfter(mira.movesTo(7, 5))).containsExactly("attack-0", "pass");
    }

    @Test
    void aMoverWhoDropsGoesNoFarther() {
        mira.hitPoints(3);
        scene().when(mira.movesTo(9, 5), orc.attacks(), orc.attackRoll(15), orc.d6(3))
                .then(mira)
                .isAt(5, 5);
    }

    @Test
    void oneWhoDropsInAnAllysSpaceFallsBackToWhereThereIsRoom() {
        var guard = monster("Guard").wielding(GLAIVE).at(0, 0);
        fightOn(
                        drawn("........"),
                        STANDARD,
                        mira.hitPoints(3).at(1, 0),
                        guard,
                        hero("Bram").at(2, 0))
                .when(mira.movesTo(4, 0), guard.attacks(), guard.attackRoll(15), guard.d10(3))
                .then(mira)
                .isAt(1, 0);
    }

    @Test
    void theDisengagedAndTheUnseenProvokeNothing() {
        scene().when(mira.picks("disengage"), mira.movesTo(9, 5)).then(mira).isAt(9, 5);
        scene().given(mira, Condition.INVISIBLE)
                .when(mira.movesTo(9, 5))
                .then(mira)
                .isAt(9, 5);
        scene().given(mira, new Flyby()).when(mira.movesTo(9, 5)).then(mira).isAt(9, 5);
    }

    private record Flyby() implements Effect, Qualities.Source {
        @Override
        public String label() {
            return "Flyby";
        }

        @Override
        public boolean gives(Combatant bearer, Quality quality) {
            return quality == Quality.NO_OPPORTUNITY_ATTACKS;
        }
    }

    @Test
    void aHiddenEnemyGivesNoWarningAndNoStandingChoiceRevealsIt() {
        orc.undiscovered();
        assertThat(destinations(scene(), mira)).extracting(Choice::hint).containsOnly("");
        assertThat(scene().askedAfter(mira.movesTo(9, 5)).kind()).isNotEqualTo(OpportunityAttacks.STANDING.kind());
        assertThat(scene().when(mira.movesTo(9, 5), orc.picks("pass")).playersLog())
                .noneMatch(it -> it.contains("Orc"));
    }

    @Test
    void withNoMapOnlyThoseInTheMeleeAreOffered() {
        var runner = hero("Runner");
        var brute = monster("Brute").wielding(MACE);
        var archer = monster("Archer").wielding(LONGBOW, DAGGER);
        var scene = fightUnder(STANDARD, runner, brute, archer).when(runner.moves(10));
        assertThat(Reactions.open(scene.the(brute), scene.fight())).isNotEmpty();
        assertThat(Reactions.open(scene.the(archer), scene.fight())).isEmpty();
    }

    @Test
    void aReadiedAttackIsOfferedAsAnEnemyComesWithinReach() {
        orc.at(0, 5);
        var scene = scene().when(mira.picks("ready"), mira.picks("Mace"), mira.endsTurn());
        scene.when(orc.movesTo(4, 5), mira.picks("readied"), mira.attackRoll(15), mira.d6(5))
                .then(orc)
                .hasLost(5);
        scene.then(mira).hasEffects();
    }

    @Test
    void aReadiedMoveGoesTheWholeSpeedForTheReaction() {
        orc.at(0, 5);
        var scene = scene().when(mira.movesTo(11, 5), mira.picks("ready"), mira.picks("A move"), mira.endsTurn())
                .untilAsked();
        scene.byHand(dm -> dm.react(scene.the(mira))).when(mira.picks("readied-move"), mira.picks("R6"));
        scene.then(mira).isAt(17, 5).hasEffects();
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
    }

    @Test
    void anyOtherReadiedActionIsLeftToTheDm() {
        var scene = scene().when(mira.picks("ready"), mira.picks("other"), mira.endsTurn())
                .untilAsked();
        scene.byHand(dm -> dm.react(scene.the(mira))).when(mira.picks("readied-action"));
        assertThat(scene.log()).contains("Apply what Mira had readied.");
    }
}
