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
}
