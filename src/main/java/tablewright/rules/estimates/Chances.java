package tablewright.rules.estimates;

/** The chances of a d20, for hints. */
public final class Chances {
    private static final int FACES = 20;

    private Chances() {}

    /** That it shows {@code least} or more, with so many more advantages than disadvantages. */
    public static double ofD20(int least, int net) {
        double once = Math.max(0, Math.min(FACES, FACES + 1 - least)) / (double) FACES;
        return net < 0 ? Math.pow(once, 1 - net) : 1 - Math.pow(1 - once, 1 + net);
    }
}
