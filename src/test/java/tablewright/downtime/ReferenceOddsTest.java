package tablewright.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.Test;

/** Against exact values that were worked out independently: within a percentage point, or 2% for averages. */
class ReferenceOddsTest {
    private static ReferenceOdds.TrainingOdds training(String kind, String intelligence, String bonus) {
        return ReferenceOdds.training(new ReferenceOdds.TypedTraining(kind, intelligence, bonus));
    }

    private static ReferenceOdds.SurgeryOdds surgery(
            String bonus, boolean advantage, boolean anesthesia, String hitPoints) {
        return ReferenceOdds.surgery(new ReferenceOdds.TypedSurgery(bonus, advantage, anesthesia, "+2", hitPoints));
    }

    @Test
    @DisplayName("training.language-chance, training.skill-weeks, training.armour-cost")
    void training() {
        assertThat(training("language", "+1", "+1").firstCourseChance()).isCloseTo(4.0 / 5, within(0.01));
        assertThat(training("skill", "-1", "+2").meanWorkweeks()).isCloseTo(320.0 / 13, withinPercentage(2));
        assertThat(training("heavy-armor", "0", "+3").meanGold()).isCloseTo(4425.0 / 28, withinPercentage(2));
    }

    @Test
    @DisplayName("learning.third-chance, learning.third-weeks, learning.first-cost")
    void learningASpell() {
        var third = ReferenceOdds.study(new ReferenceOdds.TypedStudy("3", "+4"));
        assertThat(third.successChance()).isCloseTo(11.0 / 15, within(0.01));
        assertThat(third.meanWorkweeks()).isCloseTo(11.0 / 3, withinPercentage(2));
        assertThat(ReferenceOdds.study(new ReferenceOdds.TypedStudy("1", "+3")).meanGold())
                .isCloseTo(175.0 / 3, withinPercentage(2));
    }

    @Test
    @DisplayName("surgery.checks, surgery.skilled-damage, surgery.frail")
    void surgery() {
        assertThat(surgery("+5", false, false, null).meanChecks()).isCloseTo(455.0 / 54, withinPercentage(2));
        assertThat(surgery("+7", true, true, null).meanDamage()).isCloseTo(1.084968, withinPercentage(2));
        assertThat(surgery("+5", false, true, "5").successChance()).isCloseTo(0.494355, within(0.01));
    }
}
