package tablewright.campaigns.api;

/** A campaign's clock. Callers check the viewer's role. Moving it bumps {@link Campaigns#channel}. */
public interface Calendar {
    /** How the party spends time that passes. */
    enum Spent {
        /** Traveling, resting and all else that leaves no day free for work. */
        ADVENTURING,
        DOWNTIME
    }

    /** The present moment, with the names that the campaign gives to its days. */
    record Today(GameTime now, Almanac almanac) {
        public String date() {
            return almanac.date(now);
        }

        public String time() {
            return almanac.time(now);
        }
    }

    Today today(long campaignId);

    /** Fires {@link TimeMoved}. Refuses more than ten years at once. */
    TimeMoved advance(long campaignId, long minutes, Spent spent);

    /** Takes a move back, and fires the reverse of it. Refuses with a conflict unless the clock is where the move left it. */
    void takeBack(TimeMoved move);
}
