package tablewright.equipment.inventory;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.equipment.api.Stack;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;

/**
 * One stack, with all that its viewer can do to it.
 *
 * @param description with its powers, a paragraph each
 * @param page the key of its page in the catalog, if the viewer can open that
 * @param positions the other ways in which it can be held or worn
 * @param containers where it can go, with an empty value for none
 */
record StackSheet(
        StackView stack,
        List<String> facts,
        List<String> description,
        String page,
        List<Views.Choice> positions,
        List<Views.Choice> containers,
        List<Holder> receivers,
        boolean attunable,
        String attunementBar,
        boolean usable,
        boolean mergeable) {

    static StackSheet of(Inventory inventory, long stackId, CampaignItems catalog, Reach reach, String attunementBar) {
        var holder = inventory.holder();
        var stack = inventory.stack(stackId).orElseThrow(() -> Holding.gone(holder.name()));
        var item = stack.item();
        boolean forDm = reach.member().isDm();
        boolean hasHands = Equipping.hasHands(holder.kind());
        var listed = InventoryView.of(inventory, null, forDm).stacks();
        String page = forDm
                ? stack.truth().item().key()
                : stack.identified() && catalog.isOffered(item.key()) ? item.key() : "";
        return new StackSheet(
                listed.stream().filter(it -> it.id() == stackId).findFirst().orElseThrow(),
                facts(stack, catalog),
                Stream.concat(Stream.of(item.description()), MagicGear.powersOf(item).stream())
                        .filter(it -> !it.isEmpty())
                        .toList(),
                page,
                hasHands && !Looks.movesItself(item) ? positions(stack) : List.of(),
                containers(inventory, stack, listed),
                reach.known().stream().filter(it -> it.id() != holder.id()).toList(),
                hasHands && Equipping.needsAttunement(item) && (forDm || attunementBar.isEmpty()),
                attunementBar,
                stack.charges() > 0 ? stack.chargesLeft() > 0 : isUsedUp(item),
                !stack.equipped()
                        && !stack.attuned()
                        && item.capacity() == null
                        && inventory.stacks().stream().anyMatch(it -> isTwin(it, stack)));
    }

    private static boolean isUsedUp(Item item) {
        if (item.magic() != null)
            return item.magic().powers().usedUp()
                    || item.category() == Item.Category.POTION
                    || item.category() == Item.Category.SCROLL;
        return item.weapon() == null
                && item.shield() == null
                && item.capacity() == null
                && !Equipping.isWorn(item)
                && item.contents().isEmpty();
    }

    private static boolean isTwin(Stack other, Stack stack) {
        return other.id() != stack.id()
                && !other.equipped()
                && !other.attuned()
                && Objects.equals(other.inside(), stack.inside())
                && other.truth().goods().equals(stack.truth().goods());
    }

    private static List<String> facts(Stack stack, CampaignItems catalog) {
        var item = stack.item();
        var facts = new ArrayList<String>();
        if (stack.pounds().signum() > 0) facts.add(Amounts.weight(stack.pounds()));
        if (item.costCopper() > 0) {
            String each = item.bundle() > 1 ? " for " + item.bundle() : stack.quantity() > 1 ? " each" : "";
            facts.add(Amounts.price(item.costCopper()) + each);
        }
        if (item.weapon() != null || item.armor() != null || item.shield() != null) {
            catalog.columns(item).stream()
                    .filter(it -> !it.text().isEmpty())
                    .forEach(it -> facts.add(it.heading() + ": " + it.text()));
        }
        return facts;
    }

    private static List<Views.Choice> positions(Stack stack) {
        var item = stack.item();
        var possible = new ArrayList<Stack.Position>();
        var weapon = item.weapon();
        if (Equipping.isWorn(item)) possible.add(Stack.Position.WORN);
        else possible.addAll(List.of(Stack.Position.MAIN_HAND, Stack.Position.OFF_HAND));
        if (weapon != null && !weapon.is(Weapon.Property.LIGHT)) possible.add(Stack.Position.BOTH_HANDS);
        possible.add(Stack.Position.CARRIED);
        possible.remove(stack.position());
        return possible.stream()
                .map(it -> new Views.Choice(
                        it.key(),
                        switch (it) {
                            case WORN -> "Wear";
                            case CARRIED -> stack.position() == Stack.Position.WORN ? "Take off" : "Put away";
                            default -> it.label();
                        }))
                .toList();
    }

    private static List<Views.Choice> containers(Inventory inventory, Stack stack, List<StackView> listed) {
        var choices = new ArrayList<Views.Choice>();
        if (stack.inside() != null) choices.add(new Views.Choice("", "Take out"));
        if (Looks.movesItself(stack.item())) return choices;
        var itself = new HashSet<Long>(Set.of(stack.id()));
        for (var other : listed) {
            if (itself.contains(other.inside())) itself.add(other.id());
            if (other.room() == null || itself.contains(other.id()) || Objects.equals(stack.inside(), other.id()))
                continue;
            inventory
                    .stack(other.id())
                    .map(it -> it.item().capacity())
                    .filter(capacity ->
                            Weighing.room(capacity).takes(stack.item().baseKey()))
                    .ifPresent(capacity -> choices.add(new Views.Choice(Long.toString(other.id()), other.name())));
        }
        return choices;
    }
}
