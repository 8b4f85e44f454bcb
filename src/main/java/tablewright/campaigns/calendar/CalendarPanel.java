package tablewright.campaigns.calendar;

import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.journal.Notes;

/** The home page's card with today's date and the latest handouts. */
@ApplicationScoped
class CalendarPanel implements CampaignPanel {
    private static final int HANDOUTS = 3;

    @Inject
    Clocks clocks;

    @Inject
    Notes journal;

    @Override
    public int order() {
        return 50;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        return Optional.of(CalendarPage.Templates.panel(
                membership, clocks.today(membership.campaignId()), journal.latestHandouts(membership, HANDOUTS)));
    }
}
