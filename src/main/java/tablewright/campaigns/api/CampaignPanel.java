package tablewright.campaigns.api;

import io.quarkus.qute.TemplateInstance;
import java.util.Optional;

/**
 * A bean that puts a card on a campaign's home page. Its root element has the class {@code card}. The cards are
 * rendered again whenever {@link Campaigns#channel} is bumped.
 */
public interface CampaignPanel {
    /** Lower comes first. The cards for people and rules come last. */
    int order();

    Optional<TemplateInstance> render(Membership membership);
}
