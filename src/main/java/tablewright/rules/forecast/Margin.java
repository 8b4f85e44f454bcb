package tablewright.rules.forecast;

/** How far the true chance may lie from one that was counted, 19 times in 20. */
public final class Margin {
    private static final double Z = 1.96;

    private Margin() {}

    /** To the farther end of Wilson's interval, which has a width even when something never happened. */
    public static double of(double chance, int runs) {
        if (runs == 0) return 1;
        double weight = Z * Z / runs;
        double middle = (chance + weight / 2) / (1 + weight);
        double half = Z * Math.sqrt(chance * (1 - chance) / runs + weight / (4.0 * runs)) / (1 + weight);
        return Math.abs(middle - chance) + half;
    }

    /** Whether two counted chances differ by more than their margins explain. */
    public static boolean tellsApart(double one, int runs, double other, int otherRuns) {
        return Math.abs(one - other) > Math.hypot(of(one, runs), of(other, otherRuns));
    }

    /** That of an even chance, which is the least certain. */
    public static double widest(int runs) {
        return of(0.5, runs);
    }
}
