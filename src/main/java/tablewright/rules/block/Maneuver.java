package tablewright.rules.block;

import java.util.List;
import tablewright.rules.choices.RuleTable;
import tablewright.rules.content.Keyed;

/** The maneuver that comes with each group of weapons. The document's list is missing. */
enum Maneuver implements Keyed {
    SLIP_IN(WeaponGroup.DAGGERS_AND_KNIVES, "block DC +%d"),
    FEINT(WeaponGroup.LIGHT_BLADES, "the block check has disadvantage"),
    GUARD(WeaponGroup.HEAVY_BLADES, "gain %d temporary block"),
    HEW(WeaponGroup.AXES, "a hit costs the target %d more block"),
    DAZE(WeaponGroup.CLUBS_AND_STAVES, "CON save, or no reaction until its turn"),
    CRUSH(WeaponGroup.HAMMERS_AND_PICKS, "damage equal to your STR modifier is unblockable"),
    DRIVE(WeaponGroup.SPEARS, "STR save, or pushed %d ft."),
    TRIP(WeaponGroup.POLEARMS, "STR save, or prone"),
    SNARE(WeaponGroup.FLEXIBLE_WEAPONS, "STR save, or it drops a weapon"),
    PIN(WeaponGroup.BOWS, "DEX save, or %d ft. slower for a turn"),
    PUNCH_THROUGH(WeaponGroup.CROSSBOWS, "block DC +%d"),
    DISTRACT(WeaponGroup.SMALL_MISSILES, "WIS save, or disadvantage on its next attack");

    static final RuleTable FIGURES = new RuleTable(
            "block.maneuvers",
            "Figures of the maneuvers",
            List.of(RuleTable.Column.number("amount", "Amount", 0, 60)),
            List.of(
                    RuleTable.Row.of(SLIP_IN.key(), "Slip in: added to the block DC", 2),
                    RuleTable.Row.of(GUARD.key(), "Guard: temporary block", 1),
                    RuleTable.Row.of(HEW.key(), "Hew: block points lost", 1),
                    RuleTable.Row.of(DRIVE.key(), "Drive: feet pushed", 5),
                    RuleTable.Row.of(PIN.key(), "Pin: feet of speed lost", 10),
                    RuleTable.Row.of(PUNCH_THROUGH.key(), "Punch through: added to the block DC", 2)));

    final WeaponGroup group;
    private final String does;

    Maneuver(WeaponGroup group, String does) {
        this.group = group;
        this.does = does;
    }

    String does(int amount) {
        return does.formatted(amount);
    }
}
