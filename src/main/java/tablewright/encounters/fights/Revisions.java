package tablewright.encounters.fights;

import java.util.List;
import tablewright.campaigns.api.Campaigns;
import tablewright.platform.api.LiveUpdates;

/** How far a fight's channels and its campaign's had come at one moment. Every change raises the DM's. */
record Revisions(long dm, long players, long campaign) {
    static Revisions read(LiveUpdates updates, long fightId, long campaignId) {
        var found = updates.revisions(
                List.of(Place.channel(fightId, true), Place.channel(fightId, false), Campaigns.channel(campaignId)));
        return new Revisions(found.get(0), found.get(1), found.get(2));
    }
}
