package tablewright.campaigns;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tablewright.campaigns.api.MemberRemoved;
import tablewright.campaigns.api.RulesChanging;
import tablewright.platform.api.Refusal;

/** Stands where a higher module would, and listens to campaigns. */
@Singleton
class CampaignObserver {
    private final List<MemberRemoved> removals = new CopyOnWriteArrayList<>();
    private final Set<Long> frozen = ConcurrentHashMap.newKeySet();

    List<MemberRemoved> removals() {
        return removals;
    }

    void freezeRules(long campaignId) {
        frozen.add(campaignId);
    }

    void onRemoval(@Observes MemberRemoved removal) {
        removals.add(removal);
    }

    void onRules(@Observes RulesChanging change) {
        if (frozen.contains(change.campaignId())) throw Refusal.conflict("Not in mid-fight.");
    }
}
