package tablewright.rules.revised;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.testing.Figurine.hero;
import static tablewright.rules.testing.Figurine.monster;
import static tablewright.rules.testing.Scene.STANDARD;
import static tablewright.rules.testing.Scene.fightUnder;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Rest;
import tablewright.rules.fight.Vitals;
import tablewright.rules.fight.effects.Hiding;
import tablewright.rules.supplies.HealersKit;
import tablewright.rules.supplies.Packed;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.rules.testing.Scene;
import tablewright.testing.Rule;

class RevisedGearTest {
    private static final RuleChoices GEAR =
            STANDARD.with(Topic.DYING, "revised").withAddOn(RevisedGear.KEY, true);

    private final Figurine mira = hero("Mira");
    private final Figurine bran = hero("Bran").arrivingWith(new Vitals(10, 0, Life.UP, 0, 0));
    private final Figurine orc = monster("Orc");
    private final Cue nextRound = Cue.all(mira.endsTurn(), bran.endsTurn(), orc.endsTurn());

    private Scene withAKit() {
        return fightUnder(GEAR, mira, bran, orc).given(mira, HealersKit.of("1", 10));
    }

    private Scene carrying(String item) {
        return fightUnder(GEAR, mira.with(draft -> draft.picks = Map.of(Packed.KEY, item)), orc);
    }

    @ParameterizedTest
    @CsvSource({"9, DYING", "10, STABLE"})
    @Rule("revised.gear.healers-kit-stabilise")
    void aKitStabilizesAtTenWhateverTheExhaustion(int face, Life life) {
        bran.arrivingWith(new Vitals(0, 0, Life.DYING, 0, 0, 2, List.of()));
        var scene = withAKit().when(mira.picks("kit-stabilize-bran"), mira.check(Skill.MEDICINE, face));

        scene.then(bran).is(life);
        scene.then(mira).hasEffects("Healer's kit: 9 left");
    }

    @Test
    @Rule("revised.gear.healers-kit-heal")
    void aKitHealsAD6AtFifteenOnceBetweenRests() {
        var scene = withAKit().when(mira.picks("kit-heal-bran"), mira.check(Skill.MEDICINE, 14), nextRound);

        scene.when(mira.picks("kit-heal-bran"), mira.check(Skill.MEDICINE, 15), mira.d6(4), nextRound);
        scene.then(bran).hasHitPoints(14);
        scene.then(mira).hasEffects("Healer's kit: 8 left");
        assertThat(scene.offeredAfter()).doesNotContain("kit-heal-bran");
        assertThat(scene.byHand(dm -> dm.rest(scene.the(bran), Rest.SHORT)).offeredAfter())
                .contains("kit-heal-bran");
    }

    @Test
    @Rule("revised.gear.healers-kit-proficient")
    void aProficientHealerHealsSix() {
        mira.picking(Treatment.PROFICIENT, "yes");

        withAKit()
                .when(mira.picks("kit-heal-bran"), mira.check(Skill.MEDICINE, 15))
                .then(bran)
                .hasHitPoints(16);
    }

    @Test
    void theDmAppliesAKitsHealingByHandOnce() {
        var scene = fightUnder(GEAR, bran, orc);

        scene.byHand(dm -> dm.perform(scene.the(bran), "kit-heals"), bran.d6(3))
                .then(bran)
                .hasHitPoints(13);
        scene.byHand(dm ->
                assertThat(dm.offers(scene.the(bran))).noneMatch(it -> it.key().startsWith("kit-")));
    }

    @Test
    @Rule("revised.gear.rope")
    void eachFurtherEightHundredPoundsIsAD10AndAnyOneSnapsTheRope() {
        var scene = carrying("rope-silk-50-feet");

        scene.byHand(dm -> dm.perform(scene.the(mira), "rope-1600"), mira.d10(2))
                .byHand(dm -> dm.perform(scene.the(mira), "rope-2400"), mira.d10(10, 1));
        assertThat(scene.log())
                .contains(
                        "Under 801 to 1,600 lb. the rope of Mira holds (1d10: 2).",
                        "Under 1,601 to 2,400 lb. the rope of Mira snaps (2d10: 10, 1).");
    }

    @Test
    @Rule("revised.gear.spyglass")
    void aSpyglassGivesAdvantageOnPerception() {
        assertThat(fightUnder(GEAR, mira, orc).offeredAfter()).doesNotContain("spyglass");
        var scene = carrying("spyglass").given(orc, new Hiding(17));

        scene.when(mira.picks("spyglass"), mira.check(Skill.PERCEPTION, 3, 17))
                .then(mira)
                .hasEffects();
        assertThat(scene.log()).contains("Mira finds Orc.").anyMatch(it -> it.contains("10 times"));
    }
}
