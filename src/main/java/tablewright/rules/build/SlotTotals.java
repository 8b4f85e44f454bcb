package tablewright.rules.build;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.spellcasting.SlotTable;

/** A character's spell slots as one row of a class table. */
public final class SlotTotals {

    private SlotTotals() {}

    /** By spell level from the 1st up to its highest, with a warlock's counted at their level. */
    public static List<Integer> of(Spellcasting casting) {
        var totals = new ArrayList<Integer>();
        Stream.concat(SlotTable.shared(casting).stream(), SlotTable.pact(casting).stream())
                .map(SlotTable::of)
                .forEach(row -> {
                    while (totals.size() < row.size()) totals.add(0);
                    IntStream.range(0, row.size())
                            .forEach(level -> totals.set(level, totals.get(level) + row.get(level)));
                });
        return totals;
    }
}
