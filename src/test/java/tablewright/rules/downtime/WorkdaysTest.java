package tablewright.rules.downtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tablewright.rules.RuleBook;
import tablewright.rules.bots.BotTable;
import tablewright.rules.content.Ability;
import tablewright.rules.dice.Dice;
import tablewright.rules.fight.Ruleset;

class WorkdaysTest {
    private static final Ruleset RULES = RuleBook.assemble(Pupil.plainWith("training"));
    private static final Learner SOMEBODY = Learner.of(Learner.atLeisure(
            "somebody", RULES.sheet(StandIn.of("Somebody", 1, Map.of(Ability.INT, 5))), RULES));
    private static final OwnActivity WORK = new OwnActivity(
            "work",
            "Work",
            "",
            Dice.parse("1d4+2"),
            50,
            Ability.STR,
            null,
            10,
            new Prize("Bonus", 2_000, "", 1),
            new Prize("", 1_000, "", 1),
            new Prize("", 500, "", 1),
            new Prize("Fired", 0, "", 1));

    /** Its dice are the same whenever they are rolled. */
    private static final class SeededJob implements Job {
        final Course course;
        final Arrangement terms;
        final long approvedOn;
        final BotTable dice;
        final List<Long> checkedOn = new ArrayList<>();
        Headway headway = Headway.NEW;
        boolean waitsForDice;

        SeededJob(SplittableRandom random) {
            var lifestyle = List.of(Lifestyle.values()).get(random.nextInt(5));
            terms = new Arrangement("", null, null, null, null, lifestyle, random.nextInt(6) > 0);
            var activity =
                    random.nextBoolean() ? WORK : RULES.all(Activity.class).get(0);
            course = activity.course(SOMEBODY, Subject.ofGrade(random.nextBoolean() ? "weapon" : "tool"), terms);
            approvedOn = random.nextInt(4) == 0 ? random.nextInt(10) : 0;
            dice = BotTable.seeded(random.nextLong());
        }

        @Override
        public Arrangement terms() {
            return terms;
        }

        @Override
        public long approvedOn() {
            return approvedOn;
        }

        @Override
        public Headway headway() {
            return headway;
        }

        @Override
        public void become(Headway next) {
            headway = next;
        }

        @Override
        public Optional<Stint> begin(long day) {
            return Optional.of(course.begin(dice));
        }

        @Override
        public Optional<Verdict> finish(long day) {
            if (waitsForDice) return Optional.empty();
            checkedOn.add(day);
            return Optional.of(course.finish(dice));
        }
    }

    private static final class Diary {
        final List<SeededJob> queue;
        final int granted;
        Workdays.Left left;

        Diary(long seed) {
            var random = new SplittableRandom(seed);
            queue = Stream.generate(() -> new SeededJob(random))
                    .limit(1 + random.nextInt(4))
                    .toList();
            granted = random.nextBoolean() ? 0 : random.nextInt(10);
            left = new Workdays.Left(FreeDays.granted(granted), random.nextInt(15_000));
        }

        Diary advance(long from, long to) {
            left = Workdays.spend(queue, left.days().plus(FreeDays.between(from, to)), left.purse(), to);
            return this;
        }

        List<Headway> headways() {
            return queue.stream().map(it -> it.headway).toList();
        }
    }

    @Property(tries = 300, seed = "6")
    void thirtyDaysAtOnceEqualThirtyTimesOne(@ForAll long seed) {
        var atOnce = new Diary(seed).advance(0, 30);
        var byDay = new Diary(seed);
        for (int day = 0; day < 30; day++) byDay.advance(day, day + 1);

        assertThat(byDay.left).isEqualTo(atOnce.left);
        assertThat(byDay.headways()).isEqualTo(atOnce.headways());
        assertThat(byDay.queue.stream().map(it -> it.checkedOn).toList())
                .isEqualTo(atOnce.queue.stream().map(it -> it.checkedOn).toList());
        assertThat(atOnce.left.purse()).isNotNegative();
        assertThat(atOnce.headways().stream().mapToInt(Headway::daysSpent).sum()
                        + atOnce.left.days().count())
                .isLessThanOrEqualTo(30 + atOnce.granted);
    }

    @Property(tries = 200, seed = "6")
    void diceThatAreTypedLateCostNoDay(@ForAll long seed) {
        var late = new Diary(seed);
        late.queue.forEach(it -> it.waitsForDice = true);
        late.advance(0, 30);
        late.queue.forEach(it -> it.waitsForDice = false);

        var prompt = new Diary(seed).advance(0, 30);
        assertThat(late.advance(30, 30).left).isEqualTo(prompt.left);
        assertThat(late.headways()).isEqualTo(prompt.headways());
    }

    @Test
    void aWeekThatCannotBePaidForGivesItsDaysToTheNextJob() {
        var dear = new Projection(Arrangement.BY_THE_BOOK, Headway.NEW, new Stint(15, 3_000));
        var free = new Projection(Arrangement.BY_THE_BOOK, Headway.NEW, new Stint(3, 0));
        var left = Workdays.spend(List.of(dear, free), FreeDays.between(0, 20), 2_500, 20);

        assertThat(dear.daysWorked()).isEqualTo(10);
        assertThat(free.endsOn()).hasValue(13);
        assertThat(left).isEqualTo(new Workdays.Left(FreeDays.NONE, 500));
    }

    @Test
    void anOwnActivityHasFourOutcomesByTheMargin() {
        var pupil = new Pupil(Learner.of(Learner.atLeisure("pupil", SOMEBODY.sheet(), RULES)));
        var course = WORK.course(pupil.learner(), Subject.named("Work"), Arrangement.BY_THE_BOOK);

        assertThat(pupil.plays(course::begin, pupil.d4(3))).isEqualTo(new Stint(5, 50));
        assertThat(Stream.of(15, 14, 10, 9, 5, 4)
                        .map(die -> ((Verdict.Ended) pupil.plays(course::finish, pupil.d20(die)))
                                .prize()
                                .copper()))
                .containsExactly(2_000L, 1_000L, 1_000L, 500L, 500L, 0L);
    }
}
