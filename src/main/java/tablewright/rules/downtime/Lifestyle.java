package tablewright.rules.downtime;

import tablewright.rules.content.Keyed;

/** How well a character lives between adventures, and what a day of it costs. */
public enum Lifestyle implements Keyed {
    WRETCHED(0),
    SQUALID(10),
    POOR(20),
    MODEST(100),
    COMFORTABLE(200),
    WEALTHY(400),
    ARISTOCRATIC(1_000);

    private final int dailyCopper;

    Lifestyle(int dailyCopper) {
        this.dailyCopper = dailyCopper;
    }

    public int dailyCopper() {
        return dailyCopper;
    }
}
