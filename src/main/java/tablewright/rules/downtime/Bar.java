package tablewright.rules.downtime;

import java.util.List;
import java.util.stream.IntStream;

/** A subject is closed to a character until one of these figures is higher than it was at the failed check. */
public record Bar(List<Integer> figures) {
    public boolean holdsAgainst(Bar now) {
        return IntStream.range(0, figures.size()).allMatch(i -> now.figures.get(i) <= figures.get(i));
    }
}
