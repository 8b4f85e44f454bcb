package tablewright.exchange.characters;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.characters.api.CharacterImports;
import tablewright.characters.api.CharacterImports.Arrival;
import tablewright.characters.api.TypedCharacter;
import tablewright.equipment.api.Goods;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.Outfits;
import tablewright.equipment.api.Stack;
import tablewright.exchange.items.ItemNames;
import tablewright.exchange.items.Words;
import tablewright.rules.content.Ability;
import tablewright.rules.content.DamageType;
import tablewright.rules.content.Keyed;

/** Checks an adventurer's figures and finds its gear in the catalog. A figure out of range gets a plain one, and a remark. */
final class Arrivals {
    private static final int MOST_GEAR = 500;
    private static final int MOST_LISTED = 600;
    private static final int LONGEST_NOTES = 20_000;

    private final Adventurer who;
    private final ItemNames names;
    private final List<String> remarks;

    private Arrivals(Adventurer who, ItemNames names, List<String> remarks) {
        this.who = who;
        this.names = names;
        this.remarks = remarks;
    }

    static Arrival of(Adventurer who, ItemNames names, List<String> remarks) {
        remarks.addAll(who.remarks);
        return new Arrivals(who, names, remarks).arrival();
    }

    private Arrival arrival() {
        var weapons = who.weapons.stream()
                .flatMap(it -> it.matches("simple|martial")
                        ? Stream.of(it)
                        : names.like(it).filter(item -> item.weapon() != null).map(Item::key).stream());
        return new Arrival(
                sheet(),
                new CharacterImports.Named(
                        who.classes,
                        who.features.stream().limit(MOST_LISTED).toList(),
                        who.spells.stream().limit(MOST_LISTED).toList(),
                        weapons.toList(),
                        who.unaidedScores),
                gear(),
                who.coins,
                Math.max(0, Math.min(who.experience, 1_000_000)));
    }

    private TypedCharacter sheet() {
        var scores = new LinkedHashMap<String, String>();
        for (var ability : Ability.values()) {
            scores.put(ability.key(), within(ability.label(), who.scores.getOrDefault(ability, 0), 1, 30, 10));
        }
        String armorClass = who.armorClass == 0 ? null : within("Armor Class", who.armorClass, 1, 50, 10);
        String base = who.baseArmorClass == 0 ? null : within("Natural armor", who.baseArmorClass, 10, 50, 10);
        var notes = who.notes.entrySet().stream().map(it -> it.getKey() + ": " + it.getValue());
        return new TypedCharacter(
                who.name(),
                Words.line(who.race, 60, ""),
                Words.line(who.classes.size() == 1 ? who.classes.get(0).name() : who.classLine(), 60, ""),
                within("The level", who.level(), 1, 20, 1),
                who.size.key(),
                scores,
                within("The hit point maximum", who.maxHitPoints, 1, 9999, 1),
                within("Speed", who.speed, 0, 500, 30),
                within("The initiative bonus", who.initiativeBonus, -20, 50, 0),
                within("The number of attacks", who.attacksPerAction, 1, 8, 1),
                new TypedCharacter.TypedWorn(null, null, base, null, null, null, armorClass),
                new TypedCharacter.TypedTraining(keys(who.saves), keys(who.skills), keys(who.expertise), null, null),
                null,
                damageTypes(who.resistances),
                damageTypes(who.immunities),
                damageTypes(who.vulnerabilities),
                null,
                Words.paragraphs(notes.collect(Collectors.joining("\n\n")), LONGEST_NOTES));
    }

    private String within(String label, int figure, int least, int most, int plain) {
        if (figure >= least && figure <= most) return Integer.toString(figure);
        remarks.add(label + (figure == 0 ? " is missing" : " cannot be " + figure) + ", so " + plain + " stands in.");
        return Integer.toString(plain);
    }

    private static List<String> keys(Set<? extends Keyed> constants) {
        return constants.stream().map(it -> it.key()).toList();
    }

    private static List<String> damageTypes(Set<DamageType> types) {
        return types.stream()
                .filter(it -> it != DamageType.UNTYPED)
                .map(DamageType::key)
                .toList();
    }

    private List<Outfits.Piece> gear() {
        if (who.gear.size() > MOST_GEAR) remarks.add("Only the first " + MOST_GEAR + " pieces of gear are imported.");
        var unknown = new LinkedHashSet<String>();
        var ids = who.gear.stream().map(Adventurer.Gear::id).collect(Collectors.toSet());
        // Containers come before what is in them.
        var left = who.gear.stream()
                .filter(it -> it.quantity() > 0)
                .limit(MOST_GEAR)
                .sorted(Comparator.comparing(it -> !it.inside().isEmpty() && ids.contains(it.inside())))
                .collect(Collectors.toCollection(ArrayList::new));
        var pieces = new ArrayList<Outfits.Piece>();
        while (!left.isEmpty()) pieces.add(piece(left.remove(0), left, unknown));
        remarkOn(unknown, remarks);
        return pieces;
    }

    /** Takes its contents out of those that are left. */
    private Outfits.Piece piece(Adventurer.Gear gear, List<Adventurer.Gear> left, Set<String> unknown) {
        Predicate<Adventurer.Gear> isInside =
                it -> !gear.id().isEmpty() && it.inside().equals(gear.id());
        var contents = left.stream().filter(isInside).toList();
        left.removeIf(isInside);
        return new Outfits.Piece(
                goods(gear, unknown),
                Math.min(gear.quantity(), 100_000),
                gear.equipped(),
                Stack.Position.CARRIED,
                gear.attuned(),
                contents.stream().map(it -> piece(it, left, unknown)).toList());
    }

    static void remarkOn(Set<String> unknownGear, List<String> remarks) {
        if (!unknownGear.isEmpty()) {
            remarks.add("The catalog does not offer these, so they are kept by name, with no powers: "
                    + String.join("; ", unknownGear) + ".");
        }
    }

    private Goods goods(Adventurer.Gear gear, Set<String> unknown) {
        String name = Words.line(gear.name(), Goods.LONGEST_NAME, "Unnamed item");
        String base = Words.line(gear.base(), Goods.LONGEST_NAME, "");
        var known = names.carried(name, base);
        if (known.isPresent()) return Goods.of(known.get().key());
        unknown.add(name);
        // A mail that the file calls "City Guard Chain Mail" should still protect.
        var endings = Stream.iterate(name, it -> it.contains(" "), it -> it.substring(it.indexOf(' ') + 1))
                .map(it -> it.substring(it.indexOf(' ') + 1));
        return Stream.concat(Stream.of(base), endings)
                .flatMap(it -> names.like(it).stream())
                .filter(it -> it.magic() == null && it.category().isForFights())
                .findFirst()
                .map(it -> Goods.of(it.key()).named(name))
                .orElseGet(() -> Goods.freeText(
                        name, BigDecimal.valueOf(sane(gear.pounds(), 10_000)), Math.round(sane(gear.copper(), 1e9))));
    }

    private static double sane(double amount, double most) {
        return amount > 0 && amount <= most ? amount : 0;
    }
}
