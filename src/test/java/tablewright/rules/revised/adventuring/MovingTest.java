package tablewright.rules.revised.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.adventuring.Trek.picking;
import static tablewright.rules.testing.Figurine.hero;

import org.junit.jupiter.api.Test;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

/** Outside a fight. Mira has Strength 14 and Athletics +5. */
class MovingTest {
    private final Figurine mira =
            hero("Mira").strength(14).skill(Skill.ATHLETICS, 5).proficiency(3);

    private Trek trek() {
        return Trek.under(REVISED, mira);
    }

    private String outlook(String venture, String fields) {
        return trek().outlook(mira, venture, fields);
    }

    private String jumping(String fields, Cue... cues) {
        return trek().play("jump", fields, cues).told();
    }

    @Test
    @Rule({"revised.travel.quick-march", "revised.travel.quick-march-save", "revised.travel.quick-march-reset"})
    void aQuickMarchDoublesThePaceForSavesThatRiseUntilARest() {
        var trek = trek().play("travel", "pace=quick-march hours=2", mira.d20(10), mira.d20(10));

        assertThat(trek.told()).contains("saves: 10 against DC 10", "fails: 10 against DC 11", "12 miles in 2 hours");
        assertThat(trek.exhaustion(mira)).isEqualTo(1);
        assertThat(trek.outlook(mira, "travel", "pace=quick-march hours=1")).contains("from DC 12");
        assertThat(trek.play("short-rest", "").outlook(mira, "travel", "pace=quick-march hours=1"))
                .contains("from DC 10");
    }

    @Test
    @Rule({"revised.move.terrain-cost", "revised.move.terrain-dc"})
    void eachKindOfTerrainAddsAFootToTheCostAndThreeToTheDc() {
        assertThat(outlook("cross", "dc=10 terrain=1")).contains("costs 2 ft.", "DC 13");
        assertThat(outlook("cross", "dc=10 terrain=2")).contains("costs 3 ft.", "DC 16");
        assertThat(outlook("cross", "dc=10 terrain=3")).contains("costs 4 ft.", "DC 19");
        assertThat(trek().play("check", "dc=10 terrain=2", mira.d20(16)).told()).contains("16 against DC 16");
    }

    @Test
    @Rule({"revised.move.climb", "revised.move.climb-holds"})
    void climbingCostsTwoFeetAFootAndMoreWithFewerHolds() {
        assertThat(trek().play("climb", "feet=1").told()).contains("for 2 ft. of speed");
        assertThat(outlook("climb", "holds=few dc=10")).contains("costs 3 ft.", "DC 13");
        assertThat(trek().play("climb", "holds=almost-none dc=10 feet=30", mira.d20(11))
                        .told())
                .contains("16 against DC 16", "in 4 rounds, for 120 ft. of speed");
    }

    @Test
    void onlyAMissBySixMakesAClimberFall() {
        assertThat(trek().play("climb", "dc=15 fall=10", mira.d20(5)).told()).contains("no headway");
        assertThat(trek().play("climb", "dc=15 fall=10", mira.d20(4), mira.d20(11), mira.d6(1))
                        .told())
                .contains("falls 10 ft.");
    }

    @Test
    @Rule({"revised.move.swim", "revised.move.swim-terrain"})
    void swimmingCostsTwoOrOneWithAGentleCurrentAndEachHindranceAddsOne() {
        assertThat(outlook("swim", "")).contains("costs 2 ft.");
        assertThat(outlook("swim", "current=with-the-swimmer")).contains("costs 1 ft.");
        assertThat(outlook("swim", "current=with-the-swimmer rough=1")).contains("costs 3 ft.");
        assertThat(outlook("swim", "current=against-the-swimmer rough=1 extreme=1 dc=10"))
                .contains("costs 5 ft.", "DC 19");
    }

    @Test
    @Rule("revised.move.swim-faster")
    void swimmingHardAddsFiveFeetForEachTwoPointsOfProficiency() {
        mira.proficiency(5);

        assertThat(trek().play("swim", "feet=20 hard=1", mira.d20(10)).told()).contains("gains 10 ft.", "in 1 round");
        assertThat(trek().play("swim", "feet=20 hard=1", mira.d20(9)).told()).contains("in 2 rounds");
    }

    @Test
    void aLongRunTiresAndThenSlowsTheRunner() {
        var trek = trek().play("run", "rounds=3", mira.d20(4), mira.d20(5), mira.d20(7));

        assertThat(trek.told()).contains("against DC 7", "runs 150 ft. in 3 rounds");
        assertThat(trek.exhaustion(mira)).isEqualTo(2);
    }

    @Test
    @Rule({"revised.jump.running", "revised.jump.running-extend"})
    void aRunningJumpCoversTheStrengthScoreAndACheckAddsItsModifier() {
        assertThat(jumping("feet=14")).contains("makes a jump of 14 ft.", "costs 7 ft.");
        assertThat(jumping("", mira.d20(10))).contains("15 against DC 15", "makes a jump of 19 ft.");
        assertThat(jumping("feet=19", mira.d20(9))).contains("jumps 14 ft., which is 5 ft. short");
    }

    @Test
    @Rule({"revised.jump.standing", "revised.jump.standing-extend"})
    void aStandingJumpCoversHalfOfEach() {
        assertThat(jumping("kind=standing-jump feet=7 run-up=0")).contains("jump of 7 ft.", "costs 7 ft.");
        assertThat(jumping("kind=standing-jump", mira.d20(10))).contains("against DC 15", "jump of 9 ft.");
    }

    @Test
    @Rule("revised.jump.run-up")
    void aShortRunUpIsAKindOfDifficultTerrain() {
        assertThat(jumping("feet=16 run-up=32", mira.d20(10))).contains("against DC 15", "costs 8 ft.");
        assertThat(jumping("feet=16 run-up=31", mira.d20(13))).contains("against DC 18", "costs 24 ft.");
    }

    @Test
    @Rule("revised.jump.encumbered")
    void eachDegreeOfEncumbranceIsAKindOfDifficultTerrain() {
        picking(Encumbrance.POUNDS, 141, mira);

        assertThat(outlook("jump", "")).contains("Up to 14 ft. safely", "at 2.5 ft. of speed", "DC 21");
        assertThat(outlook("jump", "kind=standing-jump")).contains("at 3 ft. of speed", "DC 21");
    }

    @Test
    @Rule({"revised.jump.high", "revised.jump.high-reach", "revised.jump.high-extend"})
    void aHighJumpRisesThreeFeetAndTheStrengthModifier() {
        assertThat(jumping("kind=high-jump feet=5 run-up=5")).contains("costs 10 ft.", "something at 8 ft.");
        assertThat(outlook("jump", "kind=high-jump feet=5 run-up=4")).startsWith("Up to 2 ft. safely");
        assertThat(jumping("kind=high-jump", mira.d20(5))).contains("10 against DC 10", "jump of 7 ft.");
        mira.size(Size.SMALL);
        assertThat(jumping("kind=high-jump feet=5")).contains("something at 7 ft.");
    }

    @Test
    @Rule("revised.jump.landing")
    void landingInDifficultTerrainTakesDexterityWithAthletics() {
        mira.dexterity(8);

        trek().play("jump", "feet=5 rough-landing=1", mira.d20(8)).then(mira).isNot(Condition.PRONE);
        trek().play("jump", "feet=5 rough-landing=1", mira.d20(7)).then(mira).is(Condition.PRONE);
    }
}
