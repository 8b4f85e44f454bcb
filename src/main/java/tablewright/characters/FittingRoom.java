package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemPreview;
import tablewright.equipment.api.Stack;

/** Works out a character twice: as it is, and with an item in use. */
@ApplicationScoped
class FittingRoom implements ItemPreview {
    @Inject
    Party party;

    @Override
    public List<Wearer> wearers(Membership member) {
        return party.rows(member.campaignId()).stream()
                .filter(row -> row.isControlledBy(member))
                .map(row -> new Wearer(
                        row.id(), row.holderId(), StoredFacts.read(row.facts()).name()))
                .sorted(Comparator.comparing(Wearer::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public List<Change> changes(Membership member, long characterId, Item item) {
        var hero = party.controlledBy(member, characterId);
        var had = hero.loadout().inventory();
        String attunedBy = item.magic() == null ? "" : item.magic().powers().attunedBy();
        boolean admitted = Bearer.attuner(hero).isAmong(attunedBy);
        var now = new Reflection(hero.figures(), had);
        var then = Reflection.of(hero, with(item, admitted, had));
        var changes = item.weapon() == null ? now.changesTo(then) : now.changesOnDrawing(then);
        return admitted
                ? changes
                : Stream.concat(Stream.of(new Change("Attunement", "", "only by " + attunedBy)), changes.stream())
                        .toList();
    }

    private static Inventory with(Item item, boolean attunes, Inventory inventory) {
        var tried = Stack.sample(item, Stack.Position.usualFor(item), attunes && item.magic() != null);
        var others = inventory.stacks().stream().map(it -> isInTheWay(it, tried) ? putAway(it) : it);
        return new Inventory(
                inventory.holder(),
                Stream.concat(Stream.of(tried), others).toList(),
                inventory.pounds().add(tried.pounds()));
    }

    private static boolean isInTheWay(Stack held, Stack tried) {
        if (held.position() == Stack.Position.WORN || tried.position() == Stack.Position.WORN) {
            return held.position() == tried.position()
                    && held.item().slot() == tried.item().slot()
                    && held.item().slot() != Item.Slot.FINGER;
        }
        return tried.equipped()
                && (held.position() == tried.position()
                        || held.position() == Stack.Position.BOTH_HANDS
                        || tried.position() == Stack.Position.BOTH_HANDS);
    }

    private static Stack putAway(Stack it) {
        return new Stack(
                it.id(),
                it.inside(),
                it.item(),
                it.quantity(),
                Stack.Position.CARRIED,
                it.attuned(),
                it.charges(),
                it.chargesLeft(),
                it.pounds(),
                it.truth());
    }
}
