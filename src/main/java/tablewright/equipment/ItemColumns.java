package tablewright.equipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import tablewright.rules.RuleBook;
import tablewright.rules.choices.GearFigures;
import tablewright.rules.choices.RuleChoices;
import tablewright.rules.choices.Settings;
import tablewright.rules.choices.Topic;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Weapon;
import tablewright.rules.sheet.Figure;

/** Picks and words the figures of an item that matter under one campaign's rules. */
final class ItemColumns {
    private static final String SPEED_VARIANT = "speed";
    private static final String SRD_SHIELD = "shield";

    private final GearFigures gear;
    private final RuleChoices rules;
    private final boolean armorReduces;

    ItemColumns(RuleChoices rules) {
        this.rules = rules;
        this.gear = new GearFigures(new Settings(rules.settings()));
        this.armorReduces =
                !RuleBook.assemble(rules).sheetRules().armor().reductionScope().isEmpty();
    }

    List<Cell> of(WeaponItem item) {
        var weapon = gear.refit(item.toWeapon());
        var cells = new ArrayList<Cell>();
        cells.add(new Cell("Kind", (item.martial ? "martial" : "simple") + (item.ranged ? " ranged" : " melee")));
        cells.add(new Cell(
                "Damage", item.damageDice == null ? "" : weapon.damage().toString()));
        if (isSpeedVariant(Topic.DEFENSE)) {
            cells.add(new Cell("Speed", speeds(weapon), GearFigures.hasOpenSpeed(weapon)));
            cells.add(new Cell(
                    "STR", item.minimumStrength == 0 ? "" : item.minimumStrength + "/" + item.optimalStrength, true));
        }
        cells.add(new Cell("Range", Objects.toString(weapon.range(), "")));
        cells.add(new Cell("Properties", properties(weapon, item.loadingStrength)));
        return withCostAndWeight(cells, item, false);
    }

    List<Cell> of(ArmorItem item) {
        var cells = new ArrayList<Cell>();
        cells.add(new Cell("Kind", item.armorWeight));
        if (isPlain(Topic.ARMOR)) {
            cells.add(new Cell("AC", item.armorClass + plainDexterity(item.toArmor())));
        } else if (isPlain(Topic.DEFENSE)) {
            cells.add(new Cell("Base AC", Integer.toString(item.armorClass)));
        }
        boolean speedVariant = isSpeedVariant(Topic.ARMOR);
        if (armorReduces) {
            cells.add(new Cell("DR", Integer.toString(gear.refit(item.toArmor()).damageReduction()), speedVariant));
        }
        cells.add(
                new Cell("STR", unlessZero(speedVariant ? item.minimumStrength : item.standardStrength), speedVariant));
        cells.add(new Cell("Stealth", item.stealthDisadvantage ? "disadvantage" : ""));
        return withCostAndWeight(cells, item, false);
    }

    List<Cell> of(ShieldItem item) {
        var shield = gear.refit(item.toShield());
        boolean added = !item.slug.equals(SRD_SHIELD);
        var cells = new ArrayList<Cell>();
        if (isSpeedVariant(Topic.SHIELDS)) {
            cells.add(new Cell("Speed", Integer.toString(item.speed)));
            cells.add(new Cell("Block dice", shield.blockDice().toString(), true));
            cells.add(new Cell("STR", unlessZero(shield.strength()), true));
            var deploy = item.deployHitPoints == 0 ? "" : "deploy (" + item.deployHitPoints + " hp)";
            cells.add(new Cell("Properties", ((item.finesse ? "finesse " : "") + deploy).strip(), true));
        } else if (isPlain(Topic.SHIELDS)) {
            cells.add(new Cell("AC", Figure.signed(shield.armorClassBonus()), added));
        }
        return withCostAndWeight(cells, item, added);
    }

    boolean isSpeedVariant(Topic<?> topic) {
        return rules.chosen(topic).equals(SPEED_VARIANT);
    }

    private boolean isPlain(Topic<?> topic) {
        return rules.chosen(topic).equals(RuleChoices.PLAIN);
    }

    private static String speeds(Weapon weapon) {
        var speeds = weapon.speeds();
        return speeds.usual()
                + (weapon.is(Weapon.Property.VERSATILE) ? "/" + speeds.versatile() : "")
                + (weapon.range() != null && GearFigures.hasOpenSpeed(weapon) ? ", thrown " + speeds.ranged() : "");
    }

    private String properties(Weapon weapon, int loadingStrength) {
        return weapon.properties().stream()
                .sorted()
                .map(property -> property.key()
                        + switch (property) {
                            case VERSATILE -> " (" + weapon.versatileDamage() + ")";
                            case LOADING ->
                                loadingStrength > 0 && isSpeedVariant(Topic.DEFENSE)
                                        ? " (STR " + loadingStrength + ")"
                                        : "";
                            default -> "";
                        })
                .collect(Collectors.joining(", "));
    }

    private static String plainDexterity(Armor armor) {
        return switch (armor.weight()) {
            case LIGHT -> " + DEX";
            case MEDIUM -> " + DEX (at most 2)";
            case HEAVY -> "";
        };
    }

    private static List<Cell> withCostAndWeight(List<Cell> cells, Item item, boolean notInSource) {
        cells.add(new Cell("Cost", price(item.costCopper), notInSource));
        cells.add(new Cell("Weight", item.weightPounds.signum() == 0 ? "" : item.pounds() + " lb.", notInSource));
        return cells;
    }

    /** In the largest coin that pays it exactly. */
    private static String price(long copper) {
        if (copper % 100 == 0) {
            return String.format(Locale.US, "%,d gp", copper / 100);
        }
        return copper % 10 == 0 ? copper / 10 + " sp" : copper + " cp";
    }

    private static String unlessZero(int figure) {
        return figure == 0 ? "" : Integer.toString(figure);
    }
}
