package tablewright.characters.party;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Campaigns;
import tablewright.campaigns.api.Membership;
import tablewright.characters.Party;

/** The party on a campaign's home page. */
@ApplicationScoped
class HomeCard implements CampaignPanel {
    @Inject
    Party party;

    @Inject
    Campaigns campaigns;

    @CheckedTemplate(basePath = "characters")
    static class Templates {
        static native TemplateInstance panel(Membership membership, PartyView party);
    }

    @Override
    public int order() {
        return 20;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        return Optional.of(Templates.panel(membership, view(membership)));
    }

    PartyView view(Membership viewer) {
        return PartyView.of(viewer, party.of(viewer.campaignId()), campaigns.members(viewer.campaignId()));
    }
}
