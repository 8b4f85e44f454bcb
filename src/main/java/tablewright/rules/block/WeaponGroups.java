package tablewright.rules.block;

import tablewright.rules.sheet.Adjustment;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import java.util.HashMap;
import tablewright.rules.content.Keyed;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import java.util.stream.Stream;
import tablewright.rules.content.Weapon;

/** "Weapons have been regrouped": whoever knows one weapon of a group knows them all. */
final class WeaponGroups implements Adjustment, GearRules {
    static final RuleTable TABLE = new RuleTable(
            "block.weapon-groups",
            "Weapon groups",
            List.of(RuleTable.Column.oneOf(
                    "group",
                    "Group",
                    Stream.of(WeaponGroup.values()).map(Keyed::key).toArray(String[]::new))),
            Stream.of(WeaponGroup.values())
                    .flatMap(group -> group.usualWeapons().stream().map(it -> RuleTable.Row.of(it, name(it), group.key())))
                    .toList());

    private static final List<RuleTable.Cell> CELLS = TABLE.cells();

    private final Map<String, WeaponGroup> byWeapon = new HashMap<>();

    WeaponGroups(Settings settings) {
        CELLS.forEach(cell ->
                byWeapon.put(cell.row().key(), Keyed.parse(WeaponGroup.class, "weapon group", settings.value(cell))));
    }

    private static String name(String key) {
        String words = key.replaceFirst("^crossbow-(.*)", "$1 crossbow").replace('-', ' ');
        return Character.toUpperCase(words.charAt(0)) + words.substring(1);
    }

    /** Empty for a weapon that the DM has invented. */
    Optional<WeaponGroup> of(Weapon weapon) {
        return Optional.ofNullable(byWeapon.get(weapon.key()));
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        return List.of(new Column("Group", of(weapon).map(Keyed::label).orElse(""), true));
    }
}
