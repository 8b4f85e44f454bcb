package tablewright.rules.revised.downtime;

import static org.assertj.core.api.Assertions.assertThat;
import static tablewright.rules.downtime.Pupil.GP;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tablewright.rules.build.Built;
import tablewright.rules.build.Proficiency;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.downtime.Pupil;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Subject;
import tablewright.rules.downtime.Verdict;
import tablewright.testing.Rule;

class SpellStudyTest {
    private final Activity study = new SpellStudy();

    /** Checks at +3: neither acolytes nor these skills bring Arcana. */
    private final Pupil wizard = Pupil.of(wizard(5, 16));

    private static Built wizard(int level, int intelligence) {
        return Built.of("wizard", level)
                .scores(10, 10, 10, intelligence, 10, 10)
                .choosing("history", "medicine")
                .under(Pupil.plainWith("spell-learning"));
    }

    private Course course(Pupil pupil, String subject) {
        return study.course(pupil.learner(), study.subject(pupil.learner(), subject, ""), Arrangement.BY_THE_BOOK);
    }

    @ParameterizedTest
    @CsvSource({"mending, 1, 8", "alarm, 1, 10", "knock, 2, 12", "sending, 3, 14"})
    @Rule({"revised.learning.cost", "revised.learning.check"})
    void eachLevelTakesAWorkweekFiftyGoldAndTwoOnTheDc(String spell, int weeks, int difficulty) {
        var course = course(wizard, "wizard:" + spell);
        assertThat(wizard.plays(course::begin)).isEqualTo(new Stint(5 * weeks, GP * 50 * weeks));
        assertThat(wizard.plays(course::finish, wizard.d20(difficulty - 3)))
                .isEqualTo(Verdict.Ended.learning(Lesson.ofSpell("wizard", spell)));
        assertThat(wizard.plays(course::finish, wizard.d20(difficulty - 4))).isInstanceOf(Verdict.Again.class);
    }

    @Test
    @Rule("revised.learning.check")
    void theClassesSkillAddsTheProficiencyBonus() {
        var acolyte = Pupil.of(Built.of("cleric", 5).scores(10, 10, 10, 8, 16, 10));
        assertThat(course(acolyte, "cleric:sending")
                        .check()
                        .orElseThrow()
                        .bonus()
                        .value())
                .isEqualTo(3 + 3);
    }

    @ParameterizedTest
    @CsvSource({"alarm, 2, 1, 25", "knock, 4, 1, 50", "sending, 6, 2, 75"})
    @Rule("revised.learning.near-miss")
    void failingByFiveAllowsARetryAtHalf(String spell, int die, int weeks, int gold) {
        assertThat(wizard.plays(course(wizard, "wizard:" + spell)::finish, wizard.d20(die)))
                .isEqualTo(new Verdict.Again(new Stint(5 * weeks, gold * GP)));
    }

    @Test
    @Rule("revised.learning.locked")
    void failingBySixBarsTheSpellUntilLevelModifierOrSkillRises() {
        var failed = (Verdict.Ended) wizard.plays(course(wizard, "wizard:sending")::finish, wizard.d20(5));
        assertThat(failed.success()).isFalse();
        Function<Pupil, Subject> sending =
                pupil -> study.subject(pupil.barred("wizard:sending", failed.bar()), "wizard:sending", "");

        assertThat(sending.apply(wizard).barred()).contains("higher wizard level");
        assertThat(sending.apply(Pupil.of(wizard(5, 17))).isOpen()).isFalse();
        assertThat(sending.apply(Pupil.of(wizard(5, 16).and("fighter", 1))).isOpen())
                .isFalse();
        assertThat(sending.apply(Pupil.of(wizard(6, 16))).isOpen()).isTrue();
        assertThat(sending.apply(Pupil.of(wizard(5, 18))).isOpen()).isTrue();
        var arcana = Lesson.of(new Proficiency(Proficiency.Kind.SKILL, "arcana"));
        assertThat(sending.apply(Pupil.having(wizard(5, 16), arcana)).isOpen()).isTrue();
    }

    @Test
    @Rule("revised.learning.level-up")
    void aLevelBringsItsSpellsWithoutStudy() {
        Function<Integer, Long> known =
                level -> study.subjects(Pupil.of(wizard(level, 16)).learner()).stream()
                        .filter(it -> it.barred().equals("already known"))
                        .count();
        assertThat(known.apply(3) - known.apply(2)).isEqualTo(2);
    }

    @Test
    void onlyAnUnknownSpellOfTheClassAndOfACastableLevelIsOpen() {
        assertThat(study.subjects(wizard.learner())).extracting(Subject::key).doesNotContain("wizard:cure-wounds");
        assertThat(study.subject(wizard.learner(), "wizard:polymorph", "").barred())
                .contains("too high");
        var learned = Pupil.having(wizard(5, 16), Lesson.ofSpell("wizard", "sending"));
        assertThat(study.subject(learned.learner(), "wizard:sending", "").barred())
                .isEqualTo("already known");
        assertThat(study.closedTo(Pupil.of(Built.of("fighter", 1)).learner())).isPresent();
    }
}
