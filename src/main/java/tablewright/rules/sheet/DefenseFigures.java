package tablewright.rules.sheet;

import java.util.List;
import tablewright.rules.content.StatBlock;

/** The part of the defense topic that shows on a sheet. */
public interface DefenseFigures {

    /** What the number that an attack roll must meet is called. */
    String toBeatName();

    Figure toBeat(StatBlock creature, ArmorRules armor);

    default List<Stat> defenseStats(Sheet sheet) {
        return List.of();
    }

    default List<Stat> strikeStats(Sheet sheet, Strike strike) {
        return List.of();
    }

    /** The first line of a sheet's defenses. */
    default Stat mainStat(Sheet sheet) {
        return Stat.number(toBeatName(), sheet.toBeat()).overridableAs(Overrides.toBeat(this));
    }

    /** Whether {@link #toBeat} counts armor and shields. */
    default boolean hasArmorClass() {
        return true;
    }

    /** Whether the defender's own roll counts what an ability would add to an unarmored Armor Class. */
    default boolean countsUnarmoredDefense() {
        return false;
    }

    /** What counts as DR under this defense, on top of any armor. */
    default int reductionBonus(StatBlock creature) {
        return 0;
    }
}
