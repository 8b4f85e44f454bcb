package tablewright.encounters.loot;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Bearers;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;

/** What the characters who take from a pile are carrying, so that nobody has to add it up. */
@ApplicationScoped
class Carriers {
    @Inject
    Inventories inventories;

    @Inject
    Bearers bearers;

    record Carrier(String name, BigDecimal pounds, Bearers.Load load) {}

    /** Those that this member acts for. */
    List<Carrier> of(Membership member) {
        var ids = inventories.controlledBy(member).stream()
                .filter(it -> it.kind() == Holder.Kind.CHARACTER)
                .map(Holder::id)
                .toList();
        var byHolder = inventories.read(member.campaignId(), ids);
        var carried = ids.stream().map(byHolder::get).toList();
        var loads = bearers.loads(member, carried);
        return carried.stream()
                .filter(it -> loads.containsKey(it.holder().id()))
                .map(it -> new Carrier(
                        it.holder().name(),
                        it.pounds(),
                        Objects.requireNonNull(loads.get(it.holder().id()))))
                .toList();
    }
}
