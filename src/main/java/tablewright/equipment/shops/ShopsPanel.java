package tablewright.equipment.shops;

import jakarta.enterprise.context.ApplicationScoped;
import tablewright.campaigns.api.CampaignPanel;
import io.quarkus.qute.CheckedTemplate;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.campaigns.api.Membership;
import java.util.Optional;
import io.quarkus.qute.TemplateInstance;

/** The open shops, on the home page. */
@ApplicationScoped
class ShopsPanel implements CampaignPanel {
    @Inject
    Shops shops;

    @CheckedTemplate(basePath = "equipment/shops")
    static class Templates {
        static native TemplateInstance panel(Membership membership, List<Shop> shops);
    }

    @Override
    public int order() {
        return 40;
    }

    @Override
    public Optional<TemplateInstance> render(Membership membership) {
        var open = shops.of(membership).stream().filter(Shop::open).toList();
        return open.isEmpty() && !membership.isDm() ? Optional.empty() : Optional.of(Templates.panel(membership, open));
    }
}
