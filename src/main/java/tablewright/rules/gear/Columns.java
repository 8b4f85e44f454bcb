package tablewright.rules.gear;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Shield;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Figure;
import tablewright.rules.sheet.SheetRules;

/** The figures of a weapon, armor or shield that matter under the rules in force. */
public final class Columns {
    private final List<GearRules> rules;
    private final boolean armorReduces;

    public Columns(SheetRules inForce) {
        rules = inForce.all(GearRules.class);
        armorReduces = !inForce.armor().reductionScope().isEmpty();
    }

    public List<Column> of(Weapon weapon) {
        return withHouseRules(
                List.of(
                        new Column(
                                "Kind",
                                (weapon.martial() ? "martial" : "simple") + (weapon.ranged() ? " ranged" : " melee")),
                        new Column(
                                "Damage",
                                weapon.damage().dice().mean() == 0
                                        ? ""
                                        : weapon.damage().toString()),
                        new Column("Range", Objects.toString(weapon.range(), "")),
                        new Column("Properties", properties(weapon, weapon.properties()))),
                rule -> rule.columns(weapon));
    }

    public List<Column> of(Armor armor) {
        return withHouseRules(
                List.of(
                        new Column("Kind", armor.weight().key()),
                        new Column("AC", armor.baseArmorClass() + dexterity(armor)),
                        new Column("DR", armorReduces ? Integer.toString(armor.damageReduction()) : ""),
                        Column.unlessZero("STR", armor.plainStrength(), false),
                        new Column("Stealth", armor.noisy() ? "disadvantage" : "")),
                rule -> rule.columns(armor));
    }

    public List<Column> of(Shield shield) {
        return withHouseRules(
                List.of(new Column(
                        "AC",
                        Figure.signed(shield.armorClassBonus()),
                        !shield.key().equals("shield"))),
                rule -> rule.columns(shield));
    }

    /** These properties of the weapon, in words. */
    public static String properties(Weapon weapon, Collection<Weapon.Property> properties) {
        return properties.stream()
                .sorted()
                .map(it -> it.key() + (it == Weapon.Property.VERSATILE ? " (" + weapon.versatileDamage() + ")" : ""))
                .collect(Collectors.joining(", "));
    }

    private List<Column> withHouseRules(List<Column> plain, Function<GearRules, List<Column>> columnsOf) {
        var byHeading = new LinkedHashMap<String, Column>();
        Stream.concat(plain.stream(), rules.stream().flatMap(rule -> columnsOf.apply(rule).stream()))
                .forEach(column -> byHeading.put(column.heading(), column));
        return List.copyOf(byHeading.values());
    }

    private static String dexterity(Armor armor) {
        return switch (armor.weight()) {
            case LIGHT -> " + DEX";
            case MEDIUM -> " + DEX (at most 2)";
            case HEAVY -> "";
        };
    }
}
