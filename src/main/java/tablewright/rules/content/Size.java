package tablewright.rules.content;

public enum Size implements Keyed {
    TINY(-2, 5),
    SMALL(-1, 5),
    MEDIUM(0, 5),
    LARGE(1, 10),
    HUGE(2, 15),
    GARGANTUAN(3, 20);

    private final int stepsAboveMedium;
    private final int spaceFeet;

    Size(int stepsAboveMedium, int spaceFeet) {
        this.stepsAboveMedium = stepsAboveMedium;
        this.spaceFeet = spaceFeet;
    }

    public int stepsAboveMedium() {
        return stepsAboveMedium;
    }

    /** The width of its space, at least one square. */
    public int spaceFeet() {
        return spaceFeet;
    }
}
