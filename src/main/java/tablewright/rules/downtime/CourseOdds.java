package tablewright.rules.downtime;

import java.util.random.RandomGenerator;
import tablewright.rules.forecast.Spread;
import tablewright.rules.gear.Coin;

/**
 * How a course goes for somebody who keeps at it, from many runs of its rule.
 *
 * @param firstCourseChance of success without starting over
 * @param meanFee in copper, without the cost of living
 * @param meanLiving in copper
 * @param meanPrize in copper
 * @param days how long it takes
 */
public record CourseOdds(
        double successChance,
        double firstCheckChance,
        double firstCourseChance,
        double meanFee,
        double meanLiving,
        double meanPrize,
        Spread days) {
    /** Somebody who cannot pass the check gives up at last. */
    private static final int MOST_CHECKS = 500;

    public static CourseOdds of(Course course, Lifestyle lifestyle, RandomGenerator random) {
        var runs = new Runs(course, new DealtDice(random));
        var dice = runs.dice;
        while (dice.anotherRun()) {
            runs.once();
        }
        var days = runs.days.spread();
        return new CourseOdds(
                dice.mean(runs.successes),
                dice.mean(runs.atFirstCheck),
                dice.mean(runs.inFirstCourse),
                dice.mean(runs.fees),
                days.mean() * lifestyle.dailyCopper(),
                dice.mean(runs.prizes),
                days);
    }

    public double meanWorkweeks() {
        return days.mean() / Stint.WORKWEEK;
    }

    public double meanGold() {
        return meanFee / Coin.GP.copper();
    }

    public double meanCost() {
        return meanFee + meanLiving;
    }

    private static final class Runs {
        final DealtDice dice;
        final Spread.Counter days = new Spread.Counter();
        final Course course;
        int successes;
        int atFirstCheck;
        int inFirstCourse;
        double fees;
        double prizes;

        Runs(Course course, DealtDice dice) {
            this.dice = dice;
            this.course = course;
        }

        void once() {
            var stint = course.begin(dice);
            boolean firstCourse = true;
            int spent = 0;
            for (int checks = 1; checks <= MOST_CHECKS; checks++) {
                spent += stint.days();
                fees += (double) stint.copper();
                var verdict = course.finish(dice);
                if (verdict instanceof Verdict.Ended ended) {
                    prizes += (double) ended.prize().copper();
                    successes += ended.success() ? 1 : 0;
                    atFirstCheck += ended.success() && checks == 1 ? 1 : 0;
                    inFirstCourse += ended.success() && firstCourse ? 1 : 0;
                    break;
                }
                firstCourse &= verdict instanceof Verdict.Again;
                stint = verdict instanceof Verdict.Again again ? again.stint() : course.begin(dice);
            }
            days.count(spent);
        }
    }
}
