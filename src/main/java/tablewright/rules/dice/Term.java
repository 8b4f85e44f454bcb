package tablewright.rules.dice;

import java.util.Arrays;

/** Dice of one size, of which the highest or lowest {@code kept} count. */
public record Term(int count, int sides, int kept, boolean keepsLowest, boolean subtracted) {

    public static Term of(int count, int sides) {
        return new Term(count, sides, count, false, false);
    }

    /** What this term adds to a total when its dice show the first {@link #count} of {@code faces}. */
    public int total(int[] faces) {
        int[] counted = kept == count ? faces : keptFaces(faces);
        int sum = 0;
        for (int i = 0; i < kept; i++) {
            sum += counted[i];
        }
        return subtracted ? -sum : sum;
    }

    /** The faces that count, in a new array. */
    public int[] keptFaces(int[] faces) {
        int[] sorted = Arrays.copyOf(faces, count);
        Arrays.sort(sorted);
        return keepsLowest ? Arrays.copyOf(sorted, kept) : Arrays.copyOfRange(sorted, count - kept, count);
    }

    /** The mean, taking dropped dice as never rolled: close enough for a bot to choose by. */
    double mean() {
        return (subtracted ? -kept : kept) * (sides + 1) / 2.0;
    }

    /** Without its sign: {@code 4d6kh3}. */
    public String notation() {
        return count + "d" + sides + (kept == count ? "" : (keepsLowest ? "kl" : "kh") + kept);
    }
}
