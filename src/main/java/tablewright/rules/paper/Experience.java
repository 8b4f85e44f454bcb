package tablewright.rules.paper;

/** The experience points that a fight is worth. */
public final class Experience {
    /** Far past the 355,000 of level 20. */
    public static final int MOST = 10_000_000;

    private Experience() {}

    /** An equal share for each character, rounded down. */
    public static int share(int total, int characters) {
        return characters == 0 ? 0 : total / characters;
    }

    /** A loss is negative. */
    public static int after(int had, int gained) {
        return Math.max(0, Math.min(MOST, had + gained));
    }
}
