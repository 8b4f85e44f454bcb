package tablewright.equipment;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;

/**
 * An item for scripts and bots. Cost and weight are for the bundle as sold.
 *
 * @param figures the columns of the campaign's catalog, by heading
 * @param editing only for a DM
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ItemJson(
        String key,
        String name,
        long costCopper,
        BigDecimal weightPounds,
        int bundle,
        String category,
        String description,
        @Nullable String rarity,
        List<String> powers,
        boolean needsBase,
        List<Item.Content> contents,
        Map<String, String> figures,
        @Nullable Editing editing) {

    /** For the DM: {@code fields} are as a change takes them, by key. */
    public record Editing(long version, String origin, String standing, Map<String, String> fields) {}

    static ItemJson of(Entry entry, Shelf shelf, Membership member) {
        var item = entry.item();
        var figures = new LinkedHashMap<String, String>();
        ItemView.of(entry, shelf, member).figures().forEach(column -> figures.put(column.heading(), column.text()));
        return new ItemJson(
                item.key(),
                item.name(),
                item.costCopper(),
                item.weightPounds(),
                item.bundle(),
                item.category().key(),
                item.description(),
                item.magic() == null ? null : item.magic().rarity().key(),
                MagicGear.powersOf(item),
                item.needsBase(),
                item.contents().stream()
                        .filter(content -> member.isDm() || shelf.isOffered(content.key()))
                        .toList(),
                figures,
                member.isDm() ? editing(entry, shelf) : null);
    }

    private static Editing editing(Entry entry, Shelf shelf) {
        var draft = ItemEdits.draft(shelf, entry);
        var fields = new LinkedHashMap<String, String>();
        draft.groups()
                .forEach(group -> group.fields()
                        .forEach(field -> fields.put(
                                field.key(), field.show(draft.figures().text(field)))));
        return new Editing(
                entry.version(), entry.origin().key(), entry.standing().key(), fields);
    }
}
