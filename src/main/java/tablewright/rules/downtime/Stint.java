package tablewright.rules.downtime;

import tablewright.rules.wealth.Coins;

/** A stretch of work that leads up to a check, and the fee for all of it. */
public record Stint(int days, long copper) {
    public static final int WORKWEEK = 5;
    public static final Stint NONE = new Stint(0, 0);

    /** A week that is begun counts as a whole one. */
    public static int workweeksIn(int days) {
        return (days + WORKWEEK - 1) / WORKWEEK;
    }

    public static Stint ofWorkweeks(int workweeks, long copper) {
        return new Stint(workweeks * WORKWEEK, copper);
    }

    public int workweeks() {
        return workweeksIn(days);
    }

    /** The fee is paid in equal parts, each on the first day of its workweek. */
    long paidAfter(int daysDone) {
        return days == 0 ? 0 : copper * workweeksIn(daysDone) / workweeks();
    }

    /** {@code 3 workweeks}, or {@code 12 days}. */
    public static String length(long days) {
        return days > 0 && days % WORKWEEK == 0 ? counted(days / WORKWEEK, "workweek") : counted(days, "day");
    }

    public static String counted(long count, String unit) {
        return count + " " + unit + (count == 1 ? "" : "s");
    }

    @Override
    public String toString() {
        return length(days) + (copper == 0 ? "" : " for " + Coins.worth(copper));
    }
}
