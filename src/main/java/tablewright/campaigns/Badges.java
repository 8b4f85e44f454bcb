package tablewright.campaigns;

import io.quarkus.arc.All;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.inject.Named;
import java.util.List;
import tablewright.campaigns.api.Membership;
import tablewright.campaigns.api.NavigationBadge;

/** The counts on the header's links. */
@Named
@ApplicationScoped
public class Badges {
    @Inject
    @All
    List<NavigationBadge> badges;

    public boolean has(String page) {
        return badges.stream().anyMatch(it -> it.page().equals(page));
    }

    public int count(Membership membership, String page) {
        return badges.stream()
                .filter(it -> it.page().equals(page))
                .mapToInt(it -> it.count(membership))
                .sum();
    }
}
