package tablewright.campaigns.api;

import java.util.List;
import java.util.Locale;

/**
 * How a campaign names its days. Every year is alike.
 *
 * @param era follows the year's number, and may be empty
 * @param firstYear the year of the campaign's first day
 * @param firstDayOfYear which day of that year it was, from 0
 * @param firstWeekday which day of the week it was, from 0
 */
public record Almanac(
        List<Month> months, List<String> weekdays, String era, int firstYear, int firstDayOfYear, int firstWeekday) {
    public record Month(String name, int days) {}

    /** {@code month} is an index into the months, and {@code day} counts from 1. */
    public record Date(int year, int month, int day) {}

    public int daysInYear() {
        return daysBefore(months.size());
    }

    public Date dateOf(long day) {
        long sinceNewYear = firstDayOfYear + day;
        int left = Math.floorMod(sinceNewYear, daysInYear());
        int month = 0;
        while (left >= months.get(month).days()) {
            left -= months.get(month++).days();
        }
        return new Date(firstYear + (int) Math.floorDiv(sinceNewYear, daysInYear()), month, left + 1);
    }

    /** Negative before the campaign's first day. */
    public long dayOf(Date date) {
        return (long) (date.year() - firstYear) * daysInYear()
                + daysBefore(date.month())
                + date.day()
                - 1
                - firstDayOfYear;
    }

    /** An index into the weekdays. */
    public int weekdayOf(long day) {
        return Math.floorMod(firstWeekday + day, weekdays.size());
    }

    /** "Monday, 3 March 1492 DR". */
    public String date(GameTime time) {
        return weekdays.get(weekdayOf(time.day())) + ", " + shortDate(time.day());
    }

    /** "3 March 1492 DR". */
    public String shortDate(long day) {
        var date = dateOf(day);
        return date.day() + " " + monthAndYear(date);
    }

    public String monthAndYear(Date date) {
        return (months.get(date.month()).name() + " " + date.year() + " " + era).strip();
    }

    /** "08:30". */
    public String time(GameTime time) {
        return String.format(
                Locale.ROOT, "%02d:%02d", time.minuteOfDay() / GameTime.HOUR, time.minuteOfDay() % GameTime.HOUR);
    }

    private int daysBefore(int month) {
        return months.stream().limit(month).mapToInt(Month::days).sum();
    }
}
