package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemPreview;
import tablewright.equipment.api.Stack;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Amounts;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** Works out a character twice: as it is, and with an item in use. */
@ApplicationScoped
class FittingRoom implements ItemPreview {
    private static final long TRIED_ON = 0;

    @Inject
    Party party;

    @Override
    public List<Wearer> wearers(Membership member) {
        return party.rows(member.campaignId()).stream()
                .filter(row -> member.isDm() || Objects.equals(row.playerAccountId(), member.accountId()))
                .map(row -> new Wearer(
                        row.id(), row.holderId(), StoredFacts.read(row.facts()).name()))
                .sorted(Comparator.comparing(Wearer::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public List<Change> changes(Membership member, long characterId, Item item) {
        var hero = party.controlledBy(member, characterId);
        var had = hero.loadout().inventory();
        var would = with(item, had);
        var dressed =
                hero.rules().sheet(hero.loadout().with(would).sheet().statBlock());
        var before = figures(hero.figures(), had);
        var after = figures(dressed, would);
        var usual = hero.figures().strikes().get(0);
        if (item.weapon() == null) {
            attacks(hero.figures(), it -> true, before);
            attacks(dressed, it -> true, after);
        } else {
            // A new weapon is measured against the one that it would replace, and the others are beside the point.
            var drawn = dressed.strikes().get(0);
            var withIt = new LinkedHashMap<String, String>();
            attacks(dressed, it -> it.attackIndex() == drawn.attackIndex(), withIt);
            attacks(hero.figures(), it -> withIt.containsKey(it.name()), before);
            before.putIfAbsent(drawn.name(), usual.name() + ": " + describe(usual, hero.figures()));
            withIt.putAll(after);
            after = withIt;
            after.keySet().removeIf(label -> isAboutAnother(label, dressed, drawn) && !before.containsKey(label));
        }
        return differences(before, after);
    }

    private static boolean isAboutAnother(String label, Sheet sheet, Strike drawn) {
        return sheet.strikes().stream().anyMatch(it -> it.attackIndex() != drawn.attackIndex() && label.endsWith(" " + it.name()));
    }

    private static void attacks(Sheet sheet, Predicate<Strike> wanted, Map<String, String> figures) {
        sheet.strikes().stream().filter(wanted).forEach(it -> figures.put(it.name(), describe(it, sheet)));
    }

    private static List<Change> differences(Map<String, String> before, Map<String, String> after) {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .map(label -> new Change(label, before.getOrDefault(label, ""), after.getOrDefault(label, "")))
                .filter(it -> !it.before().equals(it.after()))
                .toList();
    }

    private static Map<String, String> figures(Sheet sheet, Inventory inventory) {
        var creature = sheet.creature();
        var figures = new LinkedHashMap<String, String>();
        sheet.defenseStats().forEach(it -> figures.put(it.label(), it.value()));
        figures.put("Hit point maximum", Integer.toString(sheet.maxHitPoints()));
        Stream.of(Ability.values())
                .forEach(it -> figures.put(
                        it.label(), Integer.toString(creature.abilities().score(it))));
        figures.put(
                "Saving throws",
                Stream.of(Ability.values())
                        .map(it -> it.name() + " " + sheet.save(it).signed())
                        .collect(Collectors.joining(", ")));
        creature.damageTraits()
                .forEach(it -> figures.merge(it.kind().label(), it.type().key(), (one, other) -> one + ", " + other));
        figures.put("Speed", sheet.speed().value() + " ft.");
        var burden = Encumbrance.on(sheet);
        figures.put(
                "Load",
                Amounts.exact(inventory.pounds()).toPlainString() + " of "
                        + Amounts.weight(BigDecimal.valueOf(burden.limit())));
        figures.put("Encumbrance", burden.effects().isEmpty() ? "none" : burden.effects());
        return figures;
    }

    private static String describe(Strike strike, Sheet sheet) {
        return strike.toHit().signed() + ", " + strike.damageText()
                + sheet.strikeStats(strike).stream()
                        .map(it -> ", " + it.label() + " " + it.value())
                        .collect(Collectors.joining());
    }

    private static Inventory with(Item item, Inventory inventory) {
        var position = positionFor(item);
        boolean carried = item.category() != Item.Category.MOUNT && item.category() != Item.Category.VEHICLE;
        var pounds = carried ? item.weightPounds() : BigDecimal.ZERO;
        int charges = item.magic() == null ? item.uses() : item.magic().powers().charges();
        var tried = new Stack(
                TRIED_ON,
                null,
                item,
                item.bundle(),
                position,
                item.magic() != null,
                charges,
                charges,
                pounds,
                new Stack.Truth(item, Goods.of(item.key())));
        var others = inventory.stacks().stream().map(it -> isInTheWay(it, tried) ? putAway(it) : it);
        return new Inventory(
                inventory.holder(),
                Stream.concat(Stream.of(tried), others).toList(),
                inventory.pounds().add(pounds));
    }

    private static Stack.Position positionFor(Item item) {
        if (item.weapon() != null) {
            return item.weapon().is(Weapon.Property.TWO_HANDED) ? Stack.Position.BOTH_HANDS : Stack.Position.MAIN_HAND;
        } else if (item.shield() != null) {
            return Stack.Position.OFF_HAND;
        } else if (item.slot() == Item.Slot.HELD) {
            return Stack.Position.MAIN_HAND;
        }
        return item.slot() == null ? Stack.Position.CARRIED : Stack.Position.WORN;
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
