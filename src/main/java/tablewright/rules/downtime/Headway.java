package tablewright.rules.downtime;

import tablewright.rules.content.Keyed;

/**
 * How far an activity has got.
 *
 * @param daysDone of this stint
 * @param held whether it waits for its owner's word to go on after a failed check
 * @param rolls how many times its dice have been rolled, for the time or for a check
 * @param daysSpent over all its stints
 * @param copperSpent likewise, with the cost of living
 */
public record Headway(
        Stage stage, Stint stint, int daysDone, boolean held, int rolls, int daysSpent, long copperSpent) {
    public static final Headway NEW = new Headway(Stage.TIME_DUE, Stint.NONE, 0, false, 0, 0, 0);

    public enum Stage implements Keyed {
        TIME_DUE,
        WORKING,
        CHECK_DUE,
        DONE
    }

    Headway begun(Stint next) {
        return new Headway(Stage.WORKING, next, 0, false, rolls + 1, daysSpent, copperSpent);
    }

    Headway afterADay(long copper) {
        var next = daysDone + 1 >= stint.days() ? Stage.CHECK_DUE : Stage.WORKING;
        return new Headway(next, stint, daysDone + 1, false, rolls, daysSpent + 1, copperSpent + copper);
    }

    Headway after(Verdict verdict, boolean persists) {
        if (verdict instanceof Verdict.Again again) {
            return new Headway(Stage.WORKING, again.stint(), 0, !persists, rolls + 1, daysSpent, copperSpent);
        }
        return verdict instanceof Verdict.Afresh
                ? new Headway(Stage.TIME_DUE, Stint.NONE, 0, !persists, rolls + 1, daysSpent, copperSpent)
                : new Headway(Stage.DONE, stint, daysDone, false, rolls + 1, daysSpent, copperSpent);
    }

    public Headway released() {
        return new Headway(stage, stint, daysDone, false, rolls, daysSpent, copperSpent);
    }

    /** Under new terms the days that were worked still count. */
    public Headway rescheduled(Stint other) {
        var next = daysDone >= other.days() ? Stage.CHECK_DUE : Stage.WORKING;
        return new Headway(next, other, Math.min(daysDone, other.days()), held, rolls, daysSpent, copperSpent);
    }

    public int daysLeft() {
        return stint.days() - daysDone;
    }

    /** The fee for the week, if the next day begins one, and that day's living. */
    public long nextDayCosts(Lifestyle lifestyle) {
        return stint.paidAfter(daysDone + 1) - stint.paidAfter(daysDone) + lifestyle.dailyCopper();
    }

    /** What the rest of this stint will cost, with living. */
    public long stillCosts(Lifestyle lifestyle) {
        return stint.copper() - stint.paidAfter(daysDone) + (long) daysLeft() * lifestyle.dailyCopper();
    }
}
