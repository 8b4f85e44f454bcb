package tablewright.encounters.prep;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Membership;

/** The newest encounters on the DM's home page, each one click from a fight. */
@ApplicationScoped
class EncountersPanel implements CampaignPanel {
    private static final int SHOWN = 4;

    @Inject
    Plans plans;

    @CheckedTemplate(basePath = "encounters/prep")
    static class Templates {
        static native TemplateInstance panel(Membership membership, List<Plan> plans);
    }

    @Override
    public int order() {
        return 30;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        return membership.isDm()
                ? Optional.of(Templates.panel(membership, plans.of(membership, SHOWN)))
                : Optional.empty();
    }
}
