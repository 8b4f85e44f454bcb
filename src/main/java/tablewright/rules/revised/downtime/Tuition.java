package tablewright.rules.revised.downtime;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Keyed;
import tablewright.rules.dice.Dice;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.FinalCheck;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Subject;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Tally;
import tablewright.rules.sheet.Figure;
import tablewright.rules.wealth.Coins;

/** "Training": weeks with an instructor, and then a check, give a new proficiency. */
final class Tuition implements Activity {
    static final String KEY = "training";
    static final String NAME = "Training";
    static final String SUMMARY =
            "Weeks with an instructor teach a skill, tool, language, weapon, armor or area of knowledge.";

    private static final String RULE = "revised.training.check";
    private static final int DIFFICULTY = 10;

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String summary() {
        return SUMMARY;
    }

    @Override
    public String sourceLabel() {
        return "Instructor";
    }

    @Override
    public String priceUnit() {
        return "a workweek";
    }

    @Override
    public boolean usesSkills() {
        return false;
    }

    @Override
    public List<Subject> subjects(Learner learner) {
        return new Curriculum(learner).subjects();
    }

    @Override
    public Subject subject(Learner learner, String key, String typed) {
        var listed = Activity.super.subject(learner, key, typed);
        return listed.asks().isEmpty() ? listed : new Curriculum(learner).named(listed, typed);
    }

    @Override
    public Course course(Learner learner, Subject subject, Arrangement terms) {
        var discipline = Keyed.parse(Discipline.class, "kind of training", subject.grade());
        var ability = terms.abilityOr(Objects.requireNonNullElse(subject.ability(), discipline.ability()));
        return new Lessons(
                learner,
                subject,
                discipline.workweeks(),
                Figure.ZERO.plus(-learner.creature().modifier(Ability.INT), "INT"),
                terms.days(),
                terms.priceOr(discipline.weeklyCopper()),
                new FinalCheck(
                        learner.combatant(),
                        "training check",
                        ability,
                        learner.sheet().check(ability),
                        terms.difficultyOr(DIFFICULTY)));
    }

    private record Lessons(
            Learner learner,
            Subject subject,
            Dice workweeks,
            Figure wits,
            @Nullable Integer agreedDays,
            long weeklyCopper,
            FinalCheck finalCheck)
            implements Course {

        @Override
        public Stint begin(Table table) {
            if (agreedDays != null) {
                return new Stint(agreedDays, Stint.workweeksIn(agreedDays) * weeklyCopper);
            }
            int rolled = new Tally(table, learner.combatant(), "workweeks of training")
                    .roll(workweeks)
                    .add(wits)
                    .report("revised.training.time");
            return weeks(Math.max(1, rolled));
        }

        private Stint weeks(int count) {
            return Stint.ofWorkweeks(count, count * weeklyCopper);
        }

        @Override
        public Verdict finish(Table table) {
            int margin = finalCheck.margin(RULE, table);
            if (margin >= 0) {
                table.tell(RULE, "{} passes, and is now proficient: {}.", learner, subject.name());
                return Verdict.Ended.learning(subject.lesson());
            }
            if (margin >= -FinalCheck.NEAR_MISS) {
                table.tell(RULE, "{} fails by {}, and can try again after another workweek.", learner, -margin);
                return new Verdict.Again(weeks(1));
            }
            table.tell(RULE, "{} fails by {}, and must start over.", learner, -margin);
            return new Verdict.Afresh();
        }

        @Override
        public String outline() {
            String time = agreedDays == null ? workweeks.plus(wits.value()) + " workweeks" : Stint.length(agreedDays);
            return time + (weeklyCopper == 0 ? ", no fee" : " at " + Coins.worth(weeklyCopper) + " a workweek");
        }

        @Override
        public Optional<FinalCheck> check() {
            return Optional.of(finalCheck);
        }
    }
}
