package tablewright.rules.choices;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import tablewright.rules.content.Armor;
import tablewright.rules.content.Protection;
import tablewright.rules.content.Shield;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.dice.Dice;
import tablewright.rules.sheet.Adjustment;

/**
 * A campaign's own figures for catalog gear, where the documents give none. Stat blocks hold the catalog's figures,
 * and are refitted with these when a sheet is made.
 */
public record GearFigures(Settings settings) implements Adjustment {
    private static final String WEAPON_SPEEDS = "gear.weapon-speeds";
    private static final String ARMOR = "gear.armor";
    private static final String SHIELD_BLOCKS = "gear.shield-blocks";
    private static final String SHIELD_ARMOR_CLASS = "gear.shield-armor-class";
    private static final String SRD_SHIELD = "shield";
    private static final int MOST = 30;

    /** The tables in which to edit them, with the catalog's figures as the usual ones. */
    public static List<RuleTable> tables(List<Weapon> weapons, List<Armor> armors, List<Shield> shields) {
        return List.of(
                new RuleTable(
                        WEAPON_SPEEDS,
                        "Speeds that the document leaves open",
                        List.of(number("speed", "Speed")),
                        weapons.stream()
                                .filter(GearFigures::hasOpenSpeed)
                                .map(it -> RuleTable.Row.of(
                                        it.key(),
                                        it.name() + (it.range() == null ? "" : ", thrown"),
                                        it.range() == null
                                                ? it.speeds().usual()
                                                : it.speeds().ranged()))
                                .toList()),
                new RuleTable(
                        ARMOR,
                        "Damage reduction of armor",
                        List.of(number("reduction", "DR")),
                        armors.stream()
                                .sorted(Comparator.comparing(Armor::weight).thenComparingInt(Armor::baseArmorClass))
                                .map(it -> RuleTable.Row.of(it.key(), it.name(), it.damageReduction()))
                                .toList()),
                new RuleTable(
                        SHIELD_BLOCKS,
                        "Block dice of shields",
                        List.of(
                                RuleTable.Column.oneOf(
                                        "dice",
                                        "Block dice",
                                        "1d4",
                                        "1d6",
                                        "1d8",
                                        "1d10",
                                        "1d12",
                                        "2d6",
                                        "2d8",
                                        "2d10",
                                        "2d12"),
                                number("strength", "Strength needed")),
                        shields.stream()
                                .map(it -> RuleTable.Row.of(it.key(), it.name(), it.blockDice(), it.strength()))
                                .toList()),
                new RuleTable(
                        SHIELD_ARMOR_CLASS,
                        "Armor Class of the added shields",
                        List.of(number("bonus", "AC bonus")),
                        shields.stream()
                                .filter(it -> !it.key().equals(SRD_SHIELD))
                                .map(it -> RuleTable.Row.of(it.key(), it.name(), it.armorClassBonus()))
                                .toList()));
    }

    /** The Speed Variant says only that these fly slower, and has no row that fits a lance. */
    public static boolean hasOpenSpeed(Weapon weapon) {
        return Set.of("javelin", "spear", "trident", "lance").contains(weapon.key());
    }

    private static RuleTable.Column number(String key, String name) {
        return RuleTable.Column.number(key, name, 0, MOST);
    }

    @Override
    public StatBlock refit(StatBlock creature) {
        if (settings.changed().isEmpty()) {
            return creature;
        }
        return creature.changed(draft -> {
            draft.protection = refit(creature.protection());
            draft.attacks = creature.attacks().stream()
                    .map(it -> it.weapon() == null ? it : it.withWeapon(refit(it.weapon())))
                    .toList();
            draft.forms = creature.forms().stream().map(this::refit).toList();
        });
    }

    public Weapon refit(Weapon weapon) {
        var speeds = weapon.speeds();
        return weapon.withSpeeds(
                weapon.range() == null
                        ? new Weapon.Speeds(
                                figure(WEAPON_SPEEDS, weapon.key(), "speed", speeds.usual()),
                                speeds.versatile(),
                                speeds.ranged())
                        : new Weapon.Speeds(
                                speeds.usual(),
                                speeds.versatile(),
                                figure(WEAPON_SPEEDS, weapon.key(), "speed", speeds.ranged())));
    }

    public Armor refit(Armor armor) {
        return new Armor(
                armor.key(),
                armor.name(),
                armor.weight(),
                armor.baseArmorClass(),
                figure(ARMOR, armor.key(), "reduction", armor.damageReduction()));
    }

    public Shield refit(Shield shield) {
        return new Shield(
                shield.key(),
                shield.name(),
                figure(SHIELD_ARMOR_CLASS, shield.key(), "bonus", shield.armorClassBonus()),
                shield.speed(),
                Dice.parse(cell(SHIELD_BLOCKS, shield.key(), "dice", shield.blockDice())),
                figure(SHIELD_BLOCKS, shield.key(), "strength", shield.strength()),
                shield.finesse());
    }

    private Protection refit(Protection old) {
        var shields = old.shields().stream().map(this::refit).toList();
        int shieldBonus =
                shields.stream().mapToInt(Shield::armorClassBonus).max().orElse(0);
        return new Protection(
                old.armorClass() + shieldBonus - old.shieldBonus(),
                old.armor() == null ? null : refit(old.armor()),
                shields,
                old.natural(),
                old.armorMagic(),
                old.shieldMagic(),
                old.otherBonus());
    }

    private int figure(String table, String item, String column, int usual) {
        return Integer.parseInt(cell(table, item, column, usual));
    }

    private String cell(String table, String item, String column, Object usual) {
        return settings.changed().getOrDefault(RuleTable.cellKey(table, item, column), usual.toString());
    }
}
