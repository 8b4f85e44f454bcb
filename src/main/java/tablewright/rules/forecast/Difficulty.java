package tablewright.rules.forecast;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Keyed;

/**
 * How hard an encounter is by the XP method of the 2014 rules.
 *
 * @param grade null for a party with no characters, which has no levels to go by
 * @param thresholds the adjusted XP from which it is easy, medium, hard and deadly
 */
public record Difficulty(int adjustedXp, @Nullable Grade grade, List<Integer> thresholds) {
    /** For one character of each level. */
    private static final int[][] THRESHOLDS = {
        {25, 50, 75, 100},
        {50, 100, 150, 200},
        {75, 150, 225, 400},
        {125, 250, 375, 500},
        {250, 500, 750, 1100},
        {300, 600, 900, 1400},
        {350, 750, 1100, 1700},
        {450, 900, 1400, 2100},
        {550, 1100, 1600, 2400},
        {600, 1200, 1900, 2800},
        {800, 1600, 2400, 3600},
        {1000, 2000, 3000, 4500},
        {1100, 2200, 3400, 5100},
        {1250, 2500, 3800, 5700},
        {1400, 2800, 4300, 6400},
        {1600, 3200, 4800, 7200},
        {2000, 3900, 5900, 8800},
        {2100, 4200, 6300, 9500},
        {2400, 4900, 7300, 10900},
        {2800, 5700, 8500, 12700}
    };

    private static final double[] MULTIPLIERS = {0.5, 1, 1.5, 2, 2.5, 3, 4, 5};

    /** The numbers of foes at which the multiplier takes a step up. */
    private static final List<Integer> STEPS = List.of(1, 2, 3, 7, 11, 15);

    private static final int SMALL_PARTY = 2;
    private static final int LARGE_PARTY = 6;

    /** The name of a band of adjusted XP. */
    public enum Grade implements Keyed {
        TRIVIAL,
        EASY,
        MEDIUM,
        HARD,
        DEADLY
    }

    /** {@code allies} are the creatures on the party's side. They count as the party only if it has no characters. */
    public static Difficulty of(List<Integer> levels, int allies, List<Integer> xpOfEachFoe) {
        int partySize = levels.isEmpty() ? allies : levels.size();
        int step = (int) STEPS.stream().filter(it -> it <= xpOfEachFoe.size()).count();
        if (partySize <= SMALL_PARTY) step++;
        if (partySize >= LARGE_PARTY) step = Math.max(0, step - 1);
        int adjusted = (int)
                (MULTIPLIERS[step] * xpOfEachFoe.stream().mapToDouble(it -> it).sum());
        if (levels.isEmpty()) return new Difficulty(adjusted, null, List.of());
        var thresholds = IntStream.range(0, THRESHOLDS[0].length)
                .mapToObj(band -> levels.stream()
                        .mapToInt(level -> THRESHOLDS[Math.max(1, Math.min(level, THRESHOLDS.length)) - 1][band])
                        .sum())
                .toList();
        int reached = (int) thresholds.stream().filter(it -> it <= adjusted).count();
        return new Difficulty(adjusted, Grade.values()[reached], thresholds);
    }
}
