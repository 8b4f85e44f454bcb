package tablewright.equipment.shops;

import io.quarkus.qute.CheckedTemplate;
import io.quarkus.qute.TemplateInstance;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import tablewright.campaigns.api.CampaignPanel;
import tablewright.campaigns.api.Membership;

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
