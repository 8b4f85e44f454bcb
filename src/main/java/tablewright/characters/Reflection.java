package tablewright.characters;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.equipment.api.Inventory;
import tablewright.equipment.api.ItemPreview.Change;
import tablewright.rules.content.Ability;
import tablewright.rules.gear.Amounts;
import tablewright.rules.load.Encumbrance;
import tablewright.rules.sheet.Sheet;
import tablewright.rules.sheet.Strike;

/** A character as the fitting room shows it, with one set of gear. */
record Reflection(Sheet sheet, Inventory inventory) {
    static Reflection of(Hero hero, Inventory other) {
        return new Reflection(
                hero.rules().sheet(hero.loadout().with(other).sheet().statBlock()), other);
    }

    /** Defenses and load come first, because armor or a heavier load can change every attack. */
    List<Change> changesTo(Reflection dressed) {
        var before = figures();
        before.putAll(attacks(it -> true));
        var after = dressed.figures();
        after.putAll(dressed.attacks(it -> true));
        return differences(before, after);
    }

    /** A new weapon is measured against the one that it would replace, and the others are beside the point. */
    List<Change> changesOnDrawing(Reflection armed) {
        var usual = sheet.strikes().get(0);
        var drawn = armed.sheet.strikes().get(0);
        var after = armed.attacks(it -> it.attackIndex() == drawn.attackIndex());
        var before = attacks(it -> after.containsKey(it.name()));
        before.putIfAbsent(drawn.name(), usual.name() + ": " + describe(usual));
        before.putAll(figures());
        after.putAll(armed.figures());
        var others =
                armed.attacks(it -> it.attackIndex() != drawn.attackIndex()).keySet();
        return differences(before, after).stream()
                .filter(it -> others.stream().noneMatch(other -> it.label().endsWith(" with " + other)))
                .toList();
    }

    private static List<Change> differences(Map<String, String> before, Map<String, String> after) {
        return Stream.concat(after.keySet().stream(), before.keySet().stream())
                .distinct()
                .map(label -> new Change(label, before.getOrDefault(label, ""), after.getOrDefault(label, "")))
                .filter(it -> !it.before().equals(it.after()))
                .toList();
    }

    private Map<String, String> attacks(Predicate<Strike> wanted) {
        var attacks = new LinkedHashMap<String, String>();
        sheet.strikes().stream().filter(wanted).forEach(it -> attacks.put(it.name(), describe(it)));
        return attacks;
    }

    private Map<String, String> figures() {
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

    private String describe(Strike strike) {
        return strike.toHit().signed() + ", " + strike.damageText()
                + sheet.strikeStats(strike).stream()
                        .map(it -> ", " + it.label() + " " + it.value())
                        .collect(Collectors.joining());
    }
}
