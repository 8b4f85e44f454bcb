package tablewright.campaigns.api;

/** A moment in the campaign's world, in minutes from the midnight that began its first day. */
public record GameTime(long minutes) {
    public static final int HOUR = 60;
    public static final int DAY = 24 * HOUR;

    /** The first day is 0. */
    public long day() {
        return minutes / DAY;
    }

    public int minuteOfDay() {
        return (int) (minutes % DAY);
    }
}
