package tablewright.rules.downtime;

import java.util.HashSet;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The days that a character has yet to spend.
 *
 * @param granted days that keep until they are used
 * @param passed days of the calendar, in rising order. They keep only while the work waits for somebody's answer.
 */
public record FreeDays(int granted, List<Long> passed) {
    public static final FreeDays NONE = new FreeDays(0, List.of());

    public static FreeDays granted(int days) {
        return new FreeDays(days, List.of());
    }

    /** The days that end between these two, the later one included. */
    public static FreeDays between(long fromDay, long toDay) {
        return new FreeDays(
                0, LongStream.rangeClosed(fromDay + 1, toDay).boxed().toList());
    }

    public FreeDays plus(FreeDays more) {
        return new FreeDays(
                granted + more.granted,
                Stream.concat(passed.stream(), more.passed.stream())
                        .distinct()
                        .sorted()
                        .toList());
    }

    public FreeDays minus(FreeDays gone) {
        var spent = new HashSet<>(gone.passed);
        return new FreeDays(
                Math.max(0, granted - gone.granted),
                passed.stream().filter(day -> !spent.contains(day)).toList());
    }

    public int count() {
        return granted + passed.size();
    }
}
