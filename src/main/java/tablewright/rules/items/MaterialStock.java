package tablewright.rules.items;

import java.util.HashMap;
import java.util.List;
import tablewright.rules.content.StatBlock;
import tablewright.rules.content.spell.Spellcasting;
import tablewright.rules.spellcasting.Materials;

/**
 * How many castings of a spell a caster has the costly material for.
 *
 * @param id what {@link MagicItems#spent} calls it
 */
public record MaterialStock(String spellKey, String id, int castings) {
    public static StatBlock give(StatBlock caster, List<MaterialStock> stocks) {
        if (stocks.isEmpty()) {
            return caster;
        }
        var counts = new HashMap<String, Integer>();
        var picks = new HashMap<>(caster.picks());
        for (var stock : stocks) {
            counts.put(stock.spellKey, stock.castings);
            if (stock.castings > 0) {
                picks.put(MagicItems.ID + Materials.ITEM + stock.spellKey, stock.id);
            }
        }
        return caster.changed(draft -> {
            draft.spellcasting = caster.spellcasting().and(new Spellcasting(List.of(), List.of(), counts));
            draft.picks = picks;
        });
    }
}
