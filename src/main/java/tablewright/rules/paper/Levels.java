package tablewright.rules.paper;

import java.util.List;
import java.util.OptionalInt;

/** The experience points at which each level is reached. */
public final class Levels {
    public static final int HIGHEST = 20;

    private static final List<Integer> NEEDED = List.of(
            0, 300, 900, 2_700, 6_500, 14_000, 23_000, 34_000, 48_000, 64_000, 85_000, 100_000, 120_000, 140_000,
            165_000, 195_000, 225_000, 265_000, 305_000, 355_000);

    private Levels() {}

    /** The highest that a character may have, by its XP or by what the DM has awarded. */
    public static int earned(int level, int experience, int awarded) {
        int byExperience = (int) NEEDED.stream().filter(it -> it <= experience).count();
        return Math.max(level, Math.max(awarded, byExperience));
    }

    /** What a character has who begins at this level. */
    public static int neededFor(int level) {
        return NEEDED.get(level - 1);
    }

    /** There is none past the highest. */
    public static int next(int level) {
        return Math.min(HIGHEST, level + 1);
    }

    /** Empty at the highest level. */
    public static OptionalInt neededAfter(int level) {
        return level >= HIGHEST ? OptionalInt.empty() : OptionalInt.of(NEEDED.get(level));
    }
}
