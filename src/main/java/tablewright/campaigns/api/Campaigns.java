package tablewright.campaigns.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.platform.api.Viewer;
import tablewright.rules.choices.RuleChoices;

/** The way into a campaign. Every route starts with {@link #memberOf} or {@link #dmOf}. */
public interface Campaigns {
    /** The live channel of the campaign's home page. Everyone in the campaign can watch it. */
    static String channel(long campaignId) {
        return "campaign/" + campaignId;
    }

    /** Refuses a stranger with 404, exactly as for a campaign that does not exist. */
    Membership memberOf(Viewer viewer, long campaignId);

    /** Like {@link #memberOf}, and refuses a player with 403. */
    Membership dmOf(Viewer viewer, long campaignId);

    /** DMs first, then by name. */
    List<Member> members(long campaignId);

    /** Starts a campaign with the viewer as its DM. Without a preset it plays plain 5e. */
    long create(Viewer viewer, @Nullable String name, @Nullable String preset);

    /** For a caller that has already checked the viewer's role. */
    RuleChoices rulesOf(long campaignId);
}
