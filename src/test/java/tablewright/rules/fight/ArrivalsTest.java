package tablewright.rules.fight;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.beforeInitiative;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import org.junit.jupiter.api.Test;
import tablewright.rules.choices.Topic;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Gear;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

/** Surprise, shared initiative and waves. */
class ArrivalsTest {
    private final Figurine mira = hero("Mira").wielding(Gear.MACE);
    private final Figurine orc = monster("Orc").wielding(Gear.MACE).hitPoints(3);
    private final Figurine wolf = monster("Wolf");

    @Test
    void theSurprisedLoseTheirFirstTurnAndHaveNoReactionUntilItEnds() {
        var scene = fightUnder(STANDARD, orc, mira.entering(Combatant::surprised), wolf)
                .untilAsked();
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isFalse();
        assertThat(scene.when(orc.endsTurn()).untilAsked().askedAfter().who()).isEqualTo(wolf.id());
        assertThat(scene.the(mira).budget().has(Cost.REACTION)).isTrue();
        assertThat(scene.askedAfter(wolf.endsTurn(), orc.endsTurn()).who()).isEqualTo(mira.id());
    }

    @Test
    @Rule("speed.contest.offer")
    void theSurprisedHaveNoDefense() {
        fightUnder(Scene.SPEED, orc, mira.entering(Combatant::surprised))
                .when(orc.attacks(), orc.attackRoll(15), orc.d6(2))
                .then(mira)
                .hasLost(2);
    }

    @Test
    void inCyclesTheSurprisedDeclareNothingInTheFirstRound() {
        var scene = fightUnder(Scene.STANDARD.with(Topic.TURNS, "revised"), orc, mira.entering(Combatant::surprised));
        assertThat(scene.askedAfter().who()).isEqualTo(orc.id());
        assertThat(scene.when(orc.declares("nothing")).untilAsked().askedAfter().who())
                .isEqualTo(mira.id());
        assertThat(scene.fight().clock().round()).isEqualTo(2);
    }

    @Test
    void aGroupRollsOnceAndStaysTogether() {
        var second = monster("Orc").withId("second").entering(it -> it.inGroup("orcs"));
        var scene = beforeInitiative(STANDARD, mira, orc.entering(it -> it.inGroup("orcs")), second, wolf)
                .when(mira.d20(5), orc.d20(12), wolf.d20(12));
        assertThat(scene.fight().order().all())
                .extracting(Combatant::id)
                .containsExactly("orc", "second", "wolf", "mira");
    }

    @Test
    void aWaveIsUnknownUntilItComesAndThenWaitsForItsInitiative() {
        var scene = beforeInitiative(STANDARD, mira, orc, wolf.entering(it -> it.waitingFor(2)))
                .when(mira.d20(15), orc.d20(5), mira.picks("dodge"));
        assertThat(scene.playersLog()).noneMatch(line -> line.contains("Wolf"));

        scene.byHand(dm -> dm.bringIn(List.of(scene.the(wolf)))).when(wolf.d20(20));
        assertThat(scene.fight().order().all()).extracting(Combatant::id).containsExactly("wolf", "mira", "orc");
        assertThat(scene.when(mira.endsTurn(), orc.endsTurn()).askedAfter().who())
                .isEqualTo(wolf.id());
    }

    @Test
    void inCyclesANewcomerDeclaresAtOnceAndActsThisRound() {
        var scene = fightUnder(STANDARD.with(Topic.TURNS, "revised"), mira, orc, wolf.entering(it -> it.waitingFor(2)))
                .when(orc.declares("nothing"), mira.declares("action"), mira.picks("dodge"));
        scene.byHand(dm -> dm.bringIn(List.of(scene.the(wolf)))).when(wolf.d20(1), wolf.declares("move"));

        assertThat(scene.askedAfter(mira.declares("nothing")).who()).isEqualTo(wolf.id());
        assertThat(scene.fight().clock().round()).isEqualTo(1);
    }

    @Test
    void whenASideFallsTheDmDecidesWhetherItsNextWaveComes() {
        wolf.entering(it -> it.waitingFor(2));
        var kill = Cue.all(mira.attacks(), mira.attackRoll(15), mira.d6(3));

        var fightsOn = fightUnder(STANDARD, mira, orc, wolf).when(kill, wolf.isRuled("yes"), wolf.d20(1));
        assertThat(fightsOn.fight().targets(Side.FOES)).containsExactly(fightsOn.the(wolf));
        assertThat(fightUnder(STANDARD, mira, orc, wolf)
                        .when(kill, wolf.isRuled("no"))
                        .fight()
                        .result())
                .contains(Result.PARTY);
    }

    @Test
    void aStateFromBeforeSomebodyJoinedLeavesThemOut() {
        var before = fightUnder(STANDARD, mira, orc).fight().save();
        var larger = fightUnder(STANDARD, mira, orc, wolf);
        larger.fight().restore(before);
        assertThat(larger.fight().targets(Side.FOES)).containsExactly(larger.the(orc));
    }
}
