package tablewright.rules.revised.adventuring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.adventuring.Trek.REVISED;
import static tablewright.rules.adventuring.Trek.picking;
import static tablewright.rules.testing.Figurine.hero;

import org.junit.jupiter.api.Test;
import tablewright.rules.adventuring.Trek;
import tablewright.rules.content.Skill;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.testing.Cue;
import tablewright.rules.testing.Figurine;
import tablewright.testing.Rule;

/** Mira's unencumbered limit is 60 lb., and her Brawn is +1. */
class LoadsTest {
    private final Figurine mira = hero("Mira").strength(12);

    private Trek trek() {
        return Trek.under(REVISED, mira);
    }

    private String lifting(String fields, Cue... cues) {
        return trek().play("lift", fields, cues).told();
    }

    @Test
    @Rule("revised.load.brawn-check")
    void threeTimesTheLimitIsDcFifteenAndTheLoadsPenaltyDoesNotCount() {
        assertThat(trek().play("carry", "pounds=60").told()).isEqualTo("Mira carries 60 lb.");
        assertThat(trek().outlook(mira, "carry", "pounds=150")).contains("3 times", "Brawn +1, DC 15");
        assertThat(trek().play("carry", "pounds=361").told()).contains("more than Mira can ever carry");

        picking(Encumbrance.POUNDS, 150, mira);
        assertThat(trek().play("carry", "", mira.check(Skill.BRAWN, 14)).told()).contains("succeeds: 15 against DC 15");
    }

    @Test
    @Rule("revised.load.failed")
    void aFailureExhaustsAndBarsThatWeightUntilARest() {
        var trek = trek().play("carry", "pounds=150", mira.d20(13));
        assertThat(trek.exhaustion(mira)).isEqualTo(1);

        assertThat(trek.play("carry", "pounds=150").told()).contains("cannot try");
        assertThat(trek.play("carry", "pounds=120", mira.d20(9, 9)).told()).contains("succeeds: 10 against DC 10");
        trek.play("short-rest", "").play("carry", "pounds=150", mira.d20(14, 14));
    }

    @Test
    @Rule("revised.load.exhaustion")
    void eachPeriodEndsInASaveWhoseFailureCostsALevelOrTheExcess() {
        var trek = trek().play(
                        "carry",
                        "pounds=150 minutes=240",
                        mira.d20(14),
                        mira.d20(15),
                        mira.d20(14),
                        mira.picks("no"),
                        mira.d20(14),
                        mira.picks("yes"));

        assertThat(trek.exhaustion(mira)).isEqualTo(1);
        assertThat(trek.told()).contains("puts down 90 lb.");
    }

    @Test
    void aMarchUnderALoadCountsItsPeriodsAcrossJourneysAndHaltsWhenItIsDropped() {
        picking(Encumbrance.POUNDS, 100, mira);
        var trek = trek().play("travel", "hours=3", mira.check(Skill.BRAWN, 9))
                .play("travel", "hours=5", mira.d20(9), mira.picks("yes"));

        assertThat(trek.told()).contains("puts down 40 lb.", "3 miles in 1 hour on the road, and has to halt");
        assertThat(trek.minutes()).isEqualTo(4 * 60);
    }

    @Test
    @Rule("revised.load.well-balanced")
    void aWellBalancedLoadGivesAdvantage() {
        assertThat(trek().play("carry", "pounds=150 well-balanced=1", mira.d20(2, 14))
                        .told())
                .contains("succeeds: 15");
    }

    @Test
    @Rule("revised.load.power-moves")
    void pressLiftAndDragNeedNoCheckUpToOneTwoAndFourTimesTheLimit() {
        assertThat(lifting("move=press pounds=60")).isEqualTo("Mira presses 60 lb.");
        assertThat(lifting("move=lift pounds=120")).isEqualTo("Mira lifts 120 lb.");
        assertThat(lifting("move=drag pounds=240")).isEqualTo("Mira drags or pushes 240 lb.");
        assertThat(lifting("move=press pounds=61", mira.d20(9))).contains("10 against DC 10");
        assertThat(lifting("move=lift pounds=121", mira.d20(9))).contains("10 against DC 10");
        assertThat(lifting("move=drag pounds=481", mira.d20(14))).contains("15 against DC 15");
    }

    @Test
    @Rule("revised.load.block-and-tackle")
    void aBlockAndTackleLiftsFourTimesAsMuchOnceItIsRigged() {
        assertThat(lifting("aid=block-and-tackle pounds=480", mira.d20(10))).endsWith("Mira lifts 480 lb.");
        assertThat(lifting("aid=block-and-tackle pounds=481", mira.d20(10), mira.d20(9)))
                .contains("Brawn");
        assertThat(lifting("aid=block-and-tackle pounds=480", mira.d20(9))).contains("cannot rig");
    }

    @Test
    @Rule("revised.load.grease")
    void greaseTriplesADragOnFlatGroundAndHindersWhoeverStandsInIt() {
        assertThat(lifting("move=drag aid=grease pounds=720")).isEqualTo("Mira drags or pushes 720 lb.");
        assertThat(lifting("move=drag aid=grease-underfoot-too pounds=721", mira.d20(18, 9)))
                .contains("10 against DC 10");
        assertThatThrownBy(() -> lifting("move=drag aid=grease slope=uphill")).hasMessageContaining("flat ground");
    }

    @Test
    @Rule({"revised.load.wheels", "revised.load.slope"})
    void wheelsMoveFiveTimesAsMuchAndASlopeHelpsOrHinders() {
        String cart = "move=drag aid=wheels-or-runners ";

        assertThat(lifting(cart + "pounds=1200")).isEqualTo("Mira drags or pushes 1200 lb.");
        assertThat(lifting(cart + "pounds=1201 slope=uphill", mira.d20(18, 3))).contains("fails: 4");
        assertThat(lifting(cart + "pounds=1201 slope=downhill", mira.d20(18, 3)))
                .contains("succeeds: 19");
    }
}
