package tablewright.equipment.inventory;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Outfits;
import tablewright.equipment.api.Stack;

@ApplicationScoped
class Outfitter implements Outfits {
    @Inject
    Desks desks;

    @Override
    public void ready(long campaignId, long holderId, List<String> equipped, List<String> attuned) {
        desks.at(campaignId, desk -> {
            var holding = desk.holding(holderId);
            equipped.forEach(key -> first(holding, key).ifPresent(row -> equip(holding, row)));
            attuned.forEach(key -> first(holding, key).ifPresent(row -> attune(holding, row)));
            return holderId;
        });
    }

    private static Optional<StackRow> first(Holding holding, String key) {
        return holding.rows.stream()
                .filter(row -> row.goods.key().equals(key) && row.goods.known())
                .min(Comparator.comparing(row -> row.position == Stack.Position.CARRIED));
    }

    /** Other tools call everything equipped that is at hand, so nothing is put away to make room. */
    private static void equip(Holding holding, StackRow row) {
        var item = holding.item(row);
        boolean suits = Equipping.isWorn(item) || item.weapon() != null || item.shield() != null;
        if (!suits || row.position != Stack.Position.CARRIED) return;
        var position = Equipping.usualPosition(holding, row);
        var inTheWay = holding.rows.stream()
                .filter(other -> Equipping.clashes(position, item, other.position, holding.item(other)));
        if (inTheWay.count() < (item.slot() == Item.Slot.FINGER ? Equipping.FINGERS : 1)) {
            Equipping.equip(holding, row, position);
        }
    }

    private static void attune(Holding holding, StackRow row) {
        var attuned = holding.rows.stream().filter(it -> it.attuned).toList();
        if (Equipping.needsAttunement(holding.item(row))
                && attuned.size() < Equipping.MOST_ATTUNED
                && attuned.stream().noneMatch(it -> it.goods.key().equals(row.goods.key()))) {
            Equipping.attune(holding, row);
        }
    }
}
