package tablewright.campaigns.calendar;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import tablewright.campaigns.api.Calendar;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.journal.Heading;
import tablewright.campaigns.journal.Notes;

/**
 * One month laid out in weeks.
 *
 * @param before a day of the month before, and {@code after} one of the next
 */
record MonthView(String name, List<String> weekdays, List<List<Cell>> weeks, long before, long after) {
    /** {@code number} is 0 outside the month. */
    record Cell(int number, boolean today, List<Heading> notes) {}

    static MonthView around(long day, Calendar.Today today, Membership reader, Notes journal) {
        var almanac = today.almanac();
        var date = almanac.dateOf(day);
        long first = day - date.day() + 1;
        long end = first + almanac.months().get(date.month()).days();
        var notes = journal.between(reader, first, end).stream().collect(Collectors.groupingBy(Heading::day));
        int width = almanac.weekdays().size();
        var weeks = new ArrayList<List<Cell>>();
        for (long start = first - almanac.weekdayOf(first); start < end; start += width) {
            weeks.add(LongStream.range(start, start + width)
                    .mapToObj(it -> it < first || it >= end
                            ? new Cell(0, false, List.of())
                            : new Cell(
                                    (int) (it - first + 1), it == today.now().day(), notes.getOrDefault(it, List.of())))
                    .toList());
        }
        return new MonthView(almanac.monthAndYear(date), almanac.weekdays(), weeks, first - 1, end);
    }
}
