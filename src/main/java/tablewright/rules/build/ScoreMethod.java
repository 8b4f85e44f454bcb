package tablewright.rules.build;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.adventuring.ExtraAbility;
import tablewright.rules.content.Keyed;

/** The ways to come by a new character's ability scores, before its race. */
public enum ScoreMethod implements Keyed {
    STANDARD_ARRAY,
    POINT_BUY,
    ROLLED,
    TYPED;

    public static final int HIGHEST_TYPED = 30;

    private static final int LOWEST_BOUGHT = 8;
    private static final int HIGHEST_BOUGHT = 15;
    private static final List<Integer> ARRAY = List.of(15, 14, 13, 12, 10, 8);
    private static final int POINTS = 27;
    private static final int LOWEST_ROLLED = 3;
    private static final int HIGHEST_ROLLED = 18;
    private static final int LAST_CHEAP = 13;

    /** The highest first, for so many abilities: six, or more under a house rule. */
    public static List<Integer> array(int abilities) {
        return Stream.concat(
                        ARRAY.stream(),
                        Collections.nCopies(abilities - ARRAY.size(), ExtraAbility.IN_THE_ARRAY).stream())
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    public static int budget(int abilities) {
        return POINTS + ExtraAbility.POINTS_TO_BUY * (abilities - ARRAY.size());
    }

    public static int pointsLeft(List<Integer> scores) {
        return budget(scores.size())
                - scores.stream()
                        .mapToInt(it -> it - LOWEST_BOUGHT + Math.max(0, it - LAST_CHEAP))
                        .sum();
    }

    /** The best three of 4d6 for each ability, the highest first. */
    public static List<Integer> roll(int abilities, RandomGenerator dice) {
        return Stream.generate(() -> dice.ints(4, 1, 7).sorted().skip(1).sum())
                .limit(abilities)
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** What an ability can be set to, the highest first. */
    public List<Integer> values(int abilities) {
        return switch (this) {
            case STANDARD_ARRAY -> array(abilities).stream().distinct().toList();
            case POINT_BUY -> downFrom(HIGHEST_BOUGHT, LOWEST_BOUGHT);
            case ROLLED -> downFrom(HIGHEST_ROLLED, LOWEST_ROLLED);
            case TYPED -> downFrom(HIGHEST_TYPED, 1);
        };
    }

    private static List<Integer> downFrom(int highest, int lowest) {
        return IntStream.iterate(highest, it -> it >= lowest, it -> it - 1)
                .boxed()
                .toList();
    }

    /** The rule that these scores break, or empty. */
    public String broken(List<Integer> scores) {
        boolean inRange = values(scores.size()).containsAll(scores);
        return switch (this) {
            case STANDARD_ARRAY ->
                scores.stream().sorted(Comparator.reverseOrder()).toList().equals(array(scores.size()))
                        ? ""
                        : "The standard array uses each of these scores once: "
                                + array(scores.size()).stream()
                                        .map(String::valueOf)
                                        .collect(Collectors.joining(", ")) + ".";
            case POINT_BUY ->
                !inRange
                        ? "Point buy gives scores from 8 to 15."
                        : pointsLeft(scores) >= 0
                                ? ""
                                : "Point buy has " + budget(scores.size()) + " points, and these scores cost "
                                        + (budget(scores.size()) - pointsLeft(scores)) + ".";
            case ROLLED -> inRange ? "" : "A rolled score is from 3 to 18.";
            case TYPED -> "";
        };
    }
}
