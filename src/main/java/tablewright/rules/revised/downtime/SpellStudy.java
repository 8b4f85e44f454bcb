package tablewright.rules.revised.downtime;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tablewright.rules.build.Proficiency;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Skill;
import tablewright.rules.downtime.Activity;
import tablewright.rules.downtime.Arrangement;
import tablewright.rules.downtime.Bar;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.FinalCheck;
import tablewright.rules.downtime.Learner;
import tablewright.rules.downtime.Lesson;
import tablewright.rules.downtime.Prize;
import tablewright.rules.downtime.Stint;
import tablewright.rules.downtime.Subject;
import tablewright.rules.downtime.Syllabus;
import tablewright.rules.downtime.Verdict;
import tablewright.rules.fight.Table;
import tablewright.rules.gear.Coin;

/** "Learning Spells": time and gold by the spell's level, and then a spellcasting check. */
final class SpellStudy implements Activity {
    static final String KEY = "spell-learning";
    static final String SUMMARY = "Study with a caster, scroll or text adds a spell beyond those that levels bring.";

    private static final String RULE = "revised.learning.check";
    private static final int GOLD_A_LEVEL = 50;
    private static final int BASE_DIFFICULTY = 8;

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String name() {
        return "Learning a spell";
    }

    @Override
    public String summary() {
        return SUMMARY;
    }

    @Override
    public String sourceLabel() {
        return "Source";
    }

    @Override
    public String priceUnit() {
        return "in all";
    }

    @Override
    public Optional<String> closedTo(Learner learner) {
        return learner.castings().isEmpty() ? Optional.of(learner + " has no spellcasting class.") : Optional.empty();
    }

    @Override
    public List<Subject> subjects(Learner learner) {
        return learner.castings().stream()
                .flatMap(casting -> learner.syllabus().spellsOf(casting.classKey()).stream()
                        .sorted(Comparator.comparingInt(Syllabus.Listed::level).thenComparing(Syllabus.Listed::name))
                        .map(spell -> subject(spell, casting, learner)))
                .toList();
    }

    private static Subject subject(Syllabus.Listed spell, Learner.Casting casting, Learner learner) {
        String key = casting.classKey() + ":" + spell.key();
        var bar = learner.bars().get(key);
        String barred = "";
        if (learner.hasSpell(casting.classKey(), spell.key())) {
            barred = "already known";
        } else if (spell.level() > casting.highestSpellLevel()) {
            barred = "too high a level to cast yet";
        } else if (bar != null && bar.holdsAgainst(standing(casting, learner))) {
            barred = "failed badly: needs " + liftedBy(casting);
        }
        return new Subject(
                key,
                spell.name(),
                Proficiency.words(casting.classKey()) + (spell.level() == 0 ? " cantrips" : ", level " + spell.level()),
                barred,
                "",
                Lesson.ofSpell(casting.classKey(), spell.key()),
                Integer.toString(spell.level()),
                casting.ability());
    }

    private static Skill skillOf(String classKey) {
        return switch (classKey) {
            case "cleric", "paladin" -> Skill.RELIGION;
            case "druid", "ranger" -> Skill.NATURE;
            default -> Skill.ARCANA;
        };
    }

    private static int skillBonus(Learner.Casting casting, Learner learner) {
        return learner.mastery(skillOf(casting.classKey())) * learner.creature().proficiencyBonus();
    }

    private static Bar standing(Learner.Casting casting, Learner learner) {
        return new Bar(
                List.of(casting.level(), learner.creature().modifier(casting.ability()), skillBonus(casting, learner)));
    }

    private static String liftedBy(Learner.Casting casting) {
        return "a higher " + casting.classKey() + " level, " + casting.ability().label() + " modifier or "
                + skillOf(casting.classKey()).label() + " proficiency";
    }

    @Override
    public Course course(Learner learner, Subject subject, Arrangement terms) {
        int level = Integer.parseInt(subject.grade());
        var casting = castingOf(learner, subject);
        var ability = terms.abilityOr(casting.ability());
        int workweeks = Math.max(1, level);
        return new Study(
                learner,
                subject,
                new Stint(
                        Objects.requireNonNullElse(terms.days(), workweeks * Stint.WORKWEEK),
                        terms.priceOr((long) workweeks * GOLD_A_LEVEL * Coin.GP.copper())),
                new FinalCheck(
                        learner.combatant(),
                        "spellcasting check",
                        ability,
                        learner.sheet()
                                .check(ability)
                                .plus(
                                        skillBonus(casting, learner),
                                        skillOf(casting.classKey()).label()),
                        terms.difficultyOr(BASE_DIFFICULTY + 2 * level)),
                standing(casting, learner),
                liftedBy(casting));
    }

    /** Somebody who has lost the class meanwhile studies on without its levels. */
    private static Learner.Casting castingOf(Learner learner, Subject subject) {
        String classKey = subject.key().split(":", 2)[0];
        return learner.castings().stream()
                .filter(it -> it.classKey().equals(classKey))
                .findFirst()
                .orElseGet(() -> new Learner.Casting(
                        classKey, 0, Objects.requireNonNullElse(subject.ability(), Ability.INT), 0));
    }

    private record Study(
            Learner learner, Subject spell, Stint base, FinalCheck finalCheck, Bar standing, String liftedBy)
            implements Course {

        @Override
        public Stint begin(Table table) {
            return base;
        }

        @Override
        public Verdict finish(Table table) {
            int margin = finalCheck.margin(RULE, table);
            if (margin >= 0) {
                table.tell(RULE, "{} masters {}.", learner, spell.name());
                return Verdict.Ended.learning(spell.lesson());
            }
            if (margin >= -FinalCheck.NEAR_MISS) {
                int days = Math.min(base.days(), (base.workweeks() + 1) / 2 * Stint.WORKWEEK);
                var retry = new Stint(days, (base.copper() + 1) / 2);
                table.tell(RULE, "{} fails by {}, and can try again after {}.", learner, -margin, retry);
                return new Verdict.Again(retry);
            }
            table.tell(RULE, "{} fails by {}, and cannot try again without {}.", learner, -margin, liftedBy);
            return new Verdict.Ended(false, null, Prize.NONE, standing);
        }

        @Override
        public String outline() {
            return base.toString();
        }

        @Override
        public Optional<FinalCheck> check() {
            return Optional.of(finalCheck);
        }
    }
}
