package tablewright.exchange.campaigns;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Member;
import tablewright.campaigns.api.Membership;

/** The home page's card on which people say who they were. */
@Singleton
class SeatsPanel implements CampaignPanel {
    @Inject
    VacantSeats seats;

    @Inject
    Campaigns campaigns;

    @CheckedTemplate(basePath = "exchange")
    static class Templates {
        static native TemplateInstance seats(
                Membership membership, List<VacantSeats.Awaited> seats, List<Member> members);
    }

    @Override
    public int order() {
        return Integer.MIN_VALUE;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        var awaited = seats.openTo(membership);
        if (awaited.isEmpty()) return Optional.empty();
        var others = campaigns.members(membership.campaignId()).stream()
                .filter(it -> it.accountId() != membership.accountId())
                .toList();
        return Optional.of(Templates.seats(membership, awaited, others));
    }
}
