package tablewright.encounters.loot;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Membership;

/** The loot that is waiting to be taken, on the home page. */
@ApplicationScoped
class LootPanel implements CampaignPanel {
    @Inject
    Hauls hauls;

    @CheckedTemplate(basePath = "encounters/loot")
    static class Templates {
        static native TemplateInstance panel(List<Haul> hauls);
    }

    @Override
    public int order() {
        return 15;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        var waiting = hauls.of(membership);
        return waiting.isEmpty() ? Optional.empty() : Optional.of(Templates.panel(waiting));
    }
}
