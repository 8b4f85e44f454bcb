package tablewright.equipment;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.ItemPreview;

/**
 * Items side by side, and what each would do to a character.
 *
 * @param others what else could be set beside them
 */
public record Comparison(
        List<ItemView> items,
        List<ItemPreview.Wearer> wearers,
        ItemPreview.@Nullable Wearer wearer,
        List<Line> lines,
        List<Item> others) {
    static final int MOST = 6;

    /** One figure of the character: as it is, and with each item. */
    public record Line(String label, String now, List<String> with) {}

    public List<String> headings() {
        return ItemList.headings(items.stream().map(ItemView::columns));
    }

    public boolean isDescribed() {
        return items.stream()
                .anyMatch(view ->
                        !view.item().description().isEmpty() || !view.powers().isEmpty());
    }

    public boolean hasOwnFigures() {
        return items.stream().anyMatch(ItemView::hasOwnFigures);
    }

    /** The query for this comparison with one item fewer. */
    public String without(ItemView dropped) {
        return items.stream()
                .filter(view -> !view.equals(dropped))
                .map(view -> "&item=" + view.item().key())
                .collect(Collectors.joining("", "?character=" + (wearer == null ? "" : wearer.characterId()), ""));
    }
}
