package tablewright.rules.block;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.choices.Settings;
import tablewright.rules.content.Keyed;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.Weapon;
import tablewright.rules.gear.Column;
import tablewright.rules.gear.GearRules;
import tablewright.rules.gear.WeaponGrouping;
import tablewright.rules.sheet.Pick;
import tablewright.rules.sheet.WeaponProficiency;
import tablewright.rules.sheet.WeaponTraining;

/** "Weapons have been regrouped": whoever knows one weapon of a group knows them all. */
final class WeaponGroups implements WeaponProficiency, WeaponGrouping, GearRules {
    static final RuleTable TABLE = new RuleTable(
            "block.weapon-groups",
            "Weapon groups",
            List.of(RuleTable.Column.oneOf(
                    "group",
                    "Group",
                    Stream.of(WeaponGroup.values()).map(Keyed::key).toArray(String[]::new))),
            Stream.of(WeaponGroup.values())
                    .flatMap(group ->
                            group.usualWeapons().stream().map(it -> RuleTable.Row.of(it, name(it), group.key())))
                    .toList());

    private static final List<RuleTable.Cell> CELLS = TABLE.cells();

    private static final Set<String> SIMPLE = Set.of(
            "club",
            "dagger",
            "greatclub",
            "handaxe",
            "javelin",
            "light-hammer",
            "mace",
            "quarterstaff",
            "sickle",
            "spear",
            "crossbow-light",
            "dart",
            "shortbow",
            "sling");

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

    /** Groups that were recorded as such take the place of those that simple or martial training would give. */
    @Override
    public boolean isProficient(StatBlock character, Weapon weapon) {
        var training = WeaponTraining.of(character);
        var group = byWeapon.get(weapon.key());
        if (group == null) {
            return training.covers(weapon.key(), weapon.martial());
        }
        var groups = training.groups();
        var singles = training.weapons();
        return groups.contains(group.key())
                || byWeapon.keySet().stream()
                        .filter(key -> byWeapon.get(key) == group)
                        .anyMatch(key ->
                                groups.isEmpty() ? training.covers(key, !SIMPLE.contains(key)) : singles.contains(key));
    }

    @Override
    public List<Choosable> choosable() {
        return List.of(Choosable.GROUPS);
    }

    @Override
    public List<Pick.Value> groups() {
        return Stream.of(WeaponGroup.values())
                .map(it -> new Pick.Value(it.key(), it.label()))
                .toList();
    }

    @Override
    public List<Column> columns(Weapon weapon) {
        return List.of(new Column("Group", of(weapon).map(Keyed::label).orElse(""), true));
    }
}
