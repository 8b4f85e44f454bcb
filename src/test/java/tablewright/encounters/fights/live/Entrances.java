package tablewright.encounters.fights.live;

/** Ways to come into a fight that a test builds by hand. */
public final class Entrances {
    private Entrances() {}

    public static Roster.Entrance plain() {
        return new Roster.Entrance(0, false, false, false, null, null);
    }

    public static Roster.Entrance hidden() {
        return new Roster.Entrance(0, true, false, false, null, null);
    }
}
