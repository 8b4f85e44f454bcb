package tablewright.campaigns.calendar;

import java.util.List;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.GameTime;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/**
 * The names of a campaign's days as they are typed, and which of them today is.
 *
 * @param months such as {@code Hammer 30}; one without a number has 30 days
 * @param weekday today's; the first if left out
 */
public record TypedAlmanac(
        @Nullable List<@Nullable String> months,
        @Nullable List<@Nullable String> weekdays,
        @Nullable String era,
        @Nullable TypedDate today,
        @Nullable String weekday,
        @Nullable Long version) {
    static final int LONGEST_NAME = 40;

    private static final int MOST_MONTHS = 40;
    private static final int MOST_WEEKDAYS = 14;
    private static final int LONGEST_MONTH = 400;
    private static final String USUAL_LENGTH = "30";
    private static final Pattern WITH_DAYS =
            Pattern.compile("(?<name>.*?)[\\s,:;(=\\u2013-]+(?<days>\\d+) ?(?:days?)?\\)?", Pattern.CASE_INSENSITIVE);

    static TypedAlmanac of(Clocks.Reading reading) {
        var almanac = reading.today().almanac();
        long day = reading.today().now().day();
        return new TypedAlmanac(
                almanac.months().stream().map(it -> it.name() + " " + it.days()).toList(),
                List.copyOf(almanac.weekdays()),
                almanac.era(),
                TypedDate.of(day, almanac),
                almanac.weekdays().get(almanac.weekdayOf(day)),
                reading.version());
    }

    /** The almanac in which the campaign's present day has the date that was typed. */
    Almanac at(GameTime now) {
        var named = lines("month", months, MOST_MONTHS).stream()
                .map(TypedAlmanac::month)
                .toList();
        var week = lines("weekday", weekdays, MOST_WEEKDAYS).stream()
                .map(it -> Fields.text("A weekday's name", it, LONGEST_NAME))
                .toList();
        checkDistinct("months", named.stream().map(Almanac.Month::name).toList());
        checkDistinct("weekdays", week);
        if (today == null) throw Refusal.badInput("Today's date is required.");
        var blank = new Almanac(named, week, Fields.optionalText("The era", era, LONGEST_NAME), 0, 0, 0);
        long firstDay = blank.dayOf(today.in(blank)) - now.day();
        return new Almanac(
                named,
                week,
                blank.era(),
                (int) Math.floorDiv(firstDay, blank.daysInYear()),
                Math.floorMod(firstDay, blank.daysInYear()),
                Math.floorMod(weekdayIn(week) - now.day(), week.size()));
    }

    private int weekdayIn(List<String> week) {
        var typed = Fields.optionalText("Today's weekday", weekday, LONGEST_NAME);
        return IntStream.range(0, week.size())
                .filter(it -> typed.isEmpty() || week.get(it).equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> Refusal.badInput(
                        "Today's weekday, “" + typed + "”, is not one of: " + String.join(", ", week) + "."));
    }

    private static Almanac.Month month(String line) {
        var parts = WITH_DAYS.matcher(line);
        boolean counted = parts.matches();
        var name = Fields.text("A month's name", counted ? parts.group("name") : line, LONGEST_NAME);
        if (name.contains(",")) throw Refusal.badInput("Put each month on a line of its own: “" + line + "”.");
        return new Almanac.Month(
                name,
                Fields.wholeNumber(
                        "The length of " + name, counted ? parts.group("days") : USUAL_LENGTH, 1, LONGEST_MONTH));
    }

    private static List<String> lines(String what, @Nullable List<@Nullable String> typed, int most) {
        var lines = Fields.<String>given(typed).stream()
                .map(it -> Fields.optionalText("A " + what, it, 2 * LONGEST_NAME))
                .filter(it -> !it.isEmpty())
                .toList();
        if (lines.isEmpty() || lines.size() > most) {
            throw Refusal.badInput("A calendar has from 1 to " + most + " " + what + "s, not " + lines.size() + ".");
        }
        return lines;
    }

    private static void checkDistinct(String what, List<String> names) {
        var seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (var name : names) {
            if (!seen.add(name)) throw Refusal.badInput("Two " + what + " are called " + name + ".");
        }
    }
}
