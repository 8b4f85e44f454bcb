package tablewright.downtime.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Chart;
import tablewright.rules.downtime.Course;
import tablewright.rules.downtime.CourseOdds;
import tablewright.rules.downtime.OperationOdds;
import tablewright.rules.downtime.Operations;
import tablewright.rules.downtime.Stint;
import tablewright.rules.gear.Coin;
import tablewright.rules.wealth.Coins;

/**
 * The time, the cost and the odds of a request, in words and as the figures behind them.
 *
 * @param rule how it is decided
 * @param chart null if there is only one way that it can go
 */
public record ForecastView(
        String title,
        String rule,
        List<Detail> figures,
        @Nullable Chart chart,
        List<String> warnings,
        @Nullable CourseOdds course,
        @Nullable OperationOdds operation) {

    private static final double MOST_RUNS = 0.9;

    public static ForecastView of(String title, Course course, CourseOdds odds, List<String> warnings) {
        var days = odds.days();
        boolean fixed = days.shares().size() == 1;
        boolean inWeeks = days.shares().stream().allMatch(it -> it.value() % Stint.WORKWEEK == 0);
        var figures = new ArrayList<Detail>();
        figures.add(new Detail(
                "Time",
                fixed
                        ? Stint.length(days.least())
                        : "About " + tenths(inWeeks ? odds.meanWorkweeks() : days.mean())
                                + (inWeeks ? " workweeks" : " days"),
                fixed
                        ? ""
                        : "at least " + Stint.length(days.least()) + "; 9 times in 10, within "
                                + Stint.length(days.within(MOST_RUNS))));
        // The parts are rounded first, so that they add up to what is shown.
        long fee = rounded(odds.meanFee(), fixed);
        long living = rounded(odds.meanLiving(), fixed);
        figures.add(new Detail(
                "Cost",
                (fixed ? "" : "About ") + Coins.worth(fee + living),
                Coins.worth(fee) + " in fees and " + Coins.worth(living) + " to live"));
        if (course.check().isPresent()) figures.add(chances(odds));
        if (odds.meanPrize() > 0) {
            boolean sure = course.check().isEmpty();
            figures.add(Detail.of("Earnings", (sure ? "" : "About ") + money(odds.meanPrize(), sure)));
        }
        return new ForecastView(
                title,
                course.outline()
                        + course.check().map(it -> ", then a " + it + ".").orElse(", with no check."),
                figures,
                fixed
                        ? null
                        : Chart.of(inWeeks ? "Workweeks in all" : "Days in all", days, inWeeks ? Stint.WORKWEEK : 1),
                warnings,
                odds,
                null);
    }

    private static Detail chances(CourseOdds odds) {
        String atOnce = Chart.percent(odds.firstCheckChance()) + " at the first check";
        if (odds.firstCourseChance() < odds.successChance()) {
            return new Detail("Odds", Chart.percent(odds.firstCourseChance()) + " without starting over", atOnce);
        }
        return new Detail(
                "Odds",
                Chart.percent(odds.successChance()) + " to succeed",
                odds.firstCheckChance() < odds.successChance() ? atOnce : "");
    }

    public static ForecastView of(
            String title,
            Operations.Operation operation,
            OperationOdds odds,
            long fee,
            String tools,
            List<String> warnings) {
        var patient = operation.patient();
        var damage = odds.damage();
        boolean advantage =
                operation.hand().advantage() || !operation.assistants().isEmpty();
        return new ForecastView(
                title,
                operation.surgeon() + " checks at " + operation.hand().bonus().signed()
                        + (advantage ? " with advantage" : "")
                        + (operation.anesthesia() ? ", under anesthesia." : ", with the patient awake."),
                List.of(
                        new Detail(
                                "Odds",
                                Chart.percent(odds.successChance()) + " to succeed",
                                "in about " + tenths(odds.meanChecks()) + " checks"),
                        new Detail(
                                "Damage",
                                "About " + tenths(damage.mean()),
                                patient + " has "
                                        + Stint.counted(patient.health().hitPoints(), "hit point")),
                        new Detail(
                                "Danger",
                                Chart.percent(odds.collapseChance()) + " to drop to 0",
                                odds.deathChance() == 0
                                        ? ""
                                        : Chart.percent(odds.deathChance()) + " to die on the table"),
                        new Detail("Cost", Coins.worth(fee).toString(), "tools: " + tools)),
                damage.shares().size() == 1 ? null : Chart.of("Damage to " + patient, damage, 1),
                warnings,
                null,
                odds);
    }

    private static String tenths(double number) {
        return String.format(Locale.US, "%,.1f", number).replaceFirst("\\.0$", "");
    }

    /** An average is rounded to whole gold pieces, or if it is small to silver. */
    private static String money(double copper, boolean exact) {
        return Coins.worth(rounded(copper, exact)).toString();
    }

    private static long rounded(double copper, boolean exact) {
        long unit = exact ? 1 : copper < 10 * Coin.GP.copper() ? Coin.SP.copper() : Coin.GP.copper();
        return Math.round(copper / (double) unit) * unit;
    }
}
