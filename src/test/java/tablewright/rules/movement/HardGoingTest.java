package tablewright.rules.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.movement.Maps.costs;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Potency;
import tablewright.rules.content.SaveEffect;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

/** 5E Revised's terrain and running, in fights. */
class HardGoingTest {
    private final Figurine mira = hero("Mira");
    private final Figurine orc = monster("Orc");

    private Scene corridor(String start) {
        String row = start + ".".repeat(24 - start.length());
        return Scene.fightOn(Maps.drawn(row), REVISED, mira.at(0, 0), orc.at(23, 0));
    }

    private Cue runs(int feet) {
        return Cue.all(mira.picks("run"), mira.picks(Integer.toString(feet)));
    }

    private Cue roundEnds() {
        return Cue.all(mira.endsTurn(), orc.endsTurn());
    }

    @Test
    @Rule({"revised.move.terrain-cost", "revised.move.crawl"})
    void kindsOfTerrainAddUpAndCrawlingCostsThree() {
        assertThat(costs(corridor(".:%"), mira)).containsExactly(entry("B1", 10), entry("C1", 25), entry("D1", 30));
        assertThat(costs(corridor(".").given(mira, Condition.PRONE), mira))
                .containsExactly(entry("B1", 15), entry("C1", 30));
    }

    @Test
    @Rule("revised.move.run")
    void runningCostsHalfAFootAFootAndStopsAtDifficultTerrain() {
        assertThat(corridor(".").offeredAfter(mira.picks("run"))).contains("M1").doesNotContain("N1");
        assertThat(corridor("...:").offeredAfter(mira.picks("run"))).containsExactly("B1", "C1", "stay");
        corridor(".")
                .when(mira.picks("run"), mira.picks("I1"), mira.d20(5))
                .then(mira)
                .hasFeetLeft(10);
    }

    @Test
    @Rule({"revised.move.run-save", "revised.move.run-reset"})
    void eachRoundOfRunningIsOneSaveThatRisesUntilAMinutesPause() {
        var scene = Scene.fightUnder(REVISED, mira, orc).when(runs(20), mira.d20(5), runs(20), roundEnds());
        scene.when(runs(10), mira.d20(5), roundEnds());
        assertThat(scene.log()).contains("Mira saves: 5 against DC 5.", "Mira fails: 5 against DC 6.");
        assertThat(scene.the(mira).health().exhaustion()).isEqualTo(1);

        IntStream.range(0, 9).forEach(round -> scene.when(roundEnds()));
        assertThat(scene.toldAfter(runs(10), mira.d20(7))).contains("Mira saves: 7 against DC 7.");
        assertThat(scene.when(roundEnds()).toldAfter(runs(10), mira.d20(7))).contains("Mira saves: 7 against DC 5.");
    }

    @Test
    @Rule("revised.move.run-disadvantage")
    void aRunnerHasDisadvantageOnDexteritySavesAndPerception() {
        var scene = Scene.fightUnder(REVISED, mira, orc).when(runs(20), mira.d20(5));
        var flames = new SaveEffect("Flames", Ability.DEX, 10, null, false, null, false, Potency.MUNDANE);

        scene.forcing(orc, flames, mira).when(mira.d20(18, 4));
        assertThat(scene.log()).contains("Mira fails: 4 against DC 10.");
        assertThat(passivePerception(scene)).isEqualTo(4);
        assertThat(passivePerception(scene.when(roundEnds()).untilAsked())).isEqualTo(7);
    }

    private int passivePerception(Scene scene) {
        return Check.of(scene.the(mira), Skill.PERCEPTION)
                .passive(scene.fight())
                .value();
    }

    @Test
    @Rule("revised.move.run-faster")
    void aSprintAddsFiveFeetForEachPointOfProficiencyOnceARound() {
        var scene = Scene.fightUnder(REVISED, mira.proficiency(3), orc);

        assertThat(scene.offeredAfter(mira.picks("sprint"), mira.d20(14))).endsWith("60");
        assertThat(scene.offeredAfter(mira.picks("sprint"), mira.d20(15))).endsWith("90");
        scene.when(mira.picks("sprint"), mira.d20(15), mira.picks("80"), mira.d20(5));
        assertThat(scene.offeredAfter()).doesNotContain("sprint", "move");
        assertThat(scene.offeredAfter(mira.picks("run"))).containsExactly("5", "10");
    }

    @Test
    void swimmingHardHelpsOnlyInTheWater() {
        mira.proficiency(4);
        var scene = corridor("~~~~~~");

        assertThat(scene.offeredAfter()).doesNotContain("run");
        scene.when(mira.picks("swim-hard"), mira.d20(15));
        assertThat(costs(scene, mira)).contains(entry("E1", 40)).doesNotContainKey("F1");
    }
}
