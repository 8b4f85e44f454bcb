package tablewright.campaigns.api;

/** A bean that puts a count on a link of the header. It is read again whenever {@link Campaigns#channel} is bumped. */
public interface NavigationBadge {
    /** The link's path below the campaign's home, such as {@code /downtime}. */
    String page();

    /** How many things wait for this member there. Every page asks, so it must be one quick query. */
    int count(Membership membership);
}
