package tablewright.campaigns.calendar;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Almanac;
import tablewright.platform.api.Fields;
import tablewright.platform.api.Refusal;

/** A date in the campaign's calendar as it is typed. The month goes by its name or its number. */
public record TypedDate(
        @Nullable String day,
        @Nullable String month,
        @Nullable String year) {
    private static final int FARTHEST_YEAR = 1_000_000;

    public static TypedDate of(long day, Almanac almanac) {
        var date = almanac.dateOf(day);
        return new TypedDate(
                Integer.toString(date.day()), almanac.months().get(date.month()).name(), Integer.toString(date.year()));
    }

    public Almanac.Date in(Almanac almanac) {
        int index = monthIn(almanac.months());
        var named = almanac.months().get(index);
        return new Almanac.Date(
                Fields.wholeNumber("The year", yearWithout(almanac.era()), -FARTHEST_YEAR, FARTHEST_YEAR),
                index,
                Fields.wholeNumber("The day of " + named.name(), day, 1, named.days()));
    }

    private String yearWithout(String era) {
        return Fields.optionalText("The year", year, 2 * TypedAlmanac.LONGEST_NAME)
                .replaceFirst("(?i)" + Pattern.quote(era) + "$", "");
    }

    private int monthIn(List<Almanac.Month> months) {
        var typed = Fields.text("The month", month, TypedAlmanac.LONGEST_NAME);
        return IntStream.range(0, months.size())
                .filter(it -> months.get(it).name().equalsIgnoreCase(typed))
                .findFirst()
                .orElseGet(() -> {
                    if (typed.chars().allMatch(Character::isDigit)) {
                        return Fields.wholeNumber("The month", typed, 1, months.size()) - 1;
                    }
                    throw Refusal.badInput("“" + typed + "” is not one of the calendar's months: "
                            + months.stream().map(Almanac.Month::name).collect(Collectors.joining(", ")) + ".");
                });
    }
}
