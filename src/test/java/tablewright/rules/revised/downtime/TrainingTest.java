package tablewright.rules.revised.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tablewright.rules.downtime.Pupil.GP;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.content.Ability;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.Headway;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Lifestyle;
import tablewright.rules.downtime.Projection;
import tablewright.rules.downtime.Pupil;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Subject;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.downtime.Workdays;
import tablewright.testing.Rule;

class TrainingTest {
    private static final RuleChoices RULES = Pupil.plainWith("training");

    private final Activity training = new Tuition();
    private final Pupil wizard = wizard(10);

    private static Pupil wizard(int intelligence) {
        return Pupil.of(
                Built.of("wizard", 5).scores(12, 16, 10, intelligence, 8, 10).under(RULES));
    }

    private Course course(Pupil pupil, String subject) {
        return training.course(
                pupil.learner(), training.subject(pupil.learner(), subject, "Dragons"), Arrangement.BY_THE_BOOK);
    }

    @ParameterizedTest
    @CsvSource({
        "armor:light, 1, 5",
        "armor:shields, 1, 5",
        "armor:medium, 1, 10",
        "armor:heavy, 1, 15",
        "language:sylvan, 2, 5",
        "knowledge, 6, 15",
        "skill:stealth, 4, 10",
        "tool:thieves-tools, 1, 10",
        "weapon:longbow, 1, 5"
    })
    @Rule({
        "revised.training.armour",
        "revised.training.language",
        "revised.training.knowledge",
        "revised.training.skill",
        "revised.training.tool",
        "revised.training.weapon"
    })
    void theTableGivesTheDiceAndTheWeeklyFee(String subject, int dice, int gold) {
        int[] threes = IntStream.generate(() -> 3).limit(dice).toArray();
        int weeks = 3 * dice + 6;
        assertThat(wizard.plays(course(wizard, subject)::begin, wizard.d6(threes)))
                .isEqualTo(new Stint(5 * weeks, GP * weeks * gold));
    }

    @ParameterizedTest
    @CsvSource({"16, 4", "6, 9", "26, 1"})
    @Rule("revised.training.intelligence")
    void intelligenceShortensItToNoLessThanAWeek(int score, int weeks) {
        var pupil = wizard(score);
        assertThat(pupil.plays(course(pupil, "weapon:longbow")::begin, pupil.d6(1))
                        .workweeks())
                .isEqualTo(weeks);
    }

    @Test
    @Rule("revised.training.living-costs")
    void livingIsPaidOnTopOfTheFee() {
        var modest = new Arrangement("", null, null, null, null, Lifestyle.MODEST, true);
        var sevenWeeks = wizard.plays(course(wizard, "weapon:longbow")::begin, wizard.d6(1));
        var left = Workdays.spend(
                List.of(new Projection(modest, Headway.NEW, sevenWeeks)), FreeDays.granted(35), 100 * GP, 0);
        assertThat(left.purse()).isEqualTo((100 - 7 * 5 - 35) * GP);
    }

    @ParameterizedTest
    @CsvSource({
        "armor:heavy, 1",
        "weapon:longsword, 1",
        "weapon:longbow, 3",
        "skill:survival, -1",
        "language:orc, 0",
        "knowledge, 0"
    })
    @Rule("revised.training.check")
    void tenOnTheFittingAbilityAloneGrantsTheProficiency(String subject, int modifier) {
        var course = course(wizard, subject);
        var passed = (Verdict.Ended) wizard.plays(course::finish, wizard.d20(10 - modifier));
        assertThat(passed.success()).isTrue();
        assertThat(passed.lesson().proficiency().id()).startsWith(subject);
        assertThat(wizard.plays(course::finish, wizard.d20(9 - modifier))).isInstanceOf(Verdict.Again.class);
    }

    @Test
    @Rule("revised.training.near-miss")
    void failingByFiveCostsOneMoreWeekEachTime() {
        var course = course(wizard, "armor:heavy");
        for (int die : List.of(4, 8)) {
            assertThat(wizard.plays(course::finish, wizard.d20(die)))
                    .isEqualTo(new Verdict.Again(new Stint(5, 15 * GP)));
        }
    }

    @Test
    @Rule("revised.training.restart")
    void failingBySixMeansStartingOver() {
        assertThat(wizard.plays(course(wizard, "armor:heavy")::finish, wizard.d20(3)))
                .isEqualTo(new Verdict.Afresh());
    }

    @Test
    void theDmCanSetThePriceTheTimeAndTheAbility() {
        var terms = new Arrangement("Olga", 2 * GP, 12, Ability.DEX, null, Lifestyle.POOR, true);
        var course = training.course(wizard.learner(), training.subject(wizard.learner(), "armor:heavy", ""), terms);
        assertThat(wizard.plays(course::begin)).isEqualTo(new Stint(12, 6 * GP));
        assertThat(wizard.plays(course::finish, wizard.d20(7))).isInstanceOf(Verdict.Ended.class);
    }

    @Test
    void whatIsKnownIsBarredHoweverItIsTyped() {
        assertThat(training.subject(wizard.learner(), "weapon:dagger", "").barred())
                .isEqualTo("already proficient");
        assertThat(training.subject(wizard.learner(), "language", "COMMON").barred())
                .isEqualTo("already proficient");
        assertThatThrownBy(() -> training.subject(wizard.learner(), "knowledge", ""))
                .hasMessageContaining("area of lore");
    }

    @Test
    void weaponsAndArmorThatGoByStrengthCannotBeTaught() {
        var pupil = Pupil.of(Built.of("wizard", 1).under("speed"));
        assertThat(training.subjects(pupil.learner()))
                .filteredOn(it -> it.group().equals("Weapons") || it.group().equals("Armor"))
                .isNotEmpty()
                .allMatch(it -> it.barred().contains("Strength"));
    }

    @Test
    void whereWeaponsGoByGroupsAWholeGroupIsTaughtAndNoneIsLost() {
        var built = Built.of("wizard", 1).under("block");
        var before = Pupil.of(built).learner();
        var open = weaponsOpenTo(before);
        assertThat(open).isNotEmpty().allMatch(it -> it.key().startsWith("weapon:group:"));
        assertThat(weaponsOpenTo(Pupil.having(built, open.get(0).lesson()).learner()))
                .isEqualTo(open.subList(1, open.size()));
    }

    private List<Subject> weaponsOpenTo(Learner learner) {
        return training.subjects(learner).stream()
                .filter(it -> it.group().equals("Weapons") && it.isOpen())
                .toList();
    }
}
