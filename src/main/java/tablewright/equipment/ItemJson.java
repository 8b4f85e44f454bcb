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
import tablewright.platform.api.Wordings;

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

    /** What follows from an entry alone. A shelf makes a new entry whenever its figures change. */
    private record Words(List<String> powers, Editing editing) {}

    private static final Wordings<Words> KEPT = new Wordings<>(2000);

    static ItemJson of(Entry entry, Shelf shelf, Membership member) {
        var item = entry.item();
        var words = KEPT.get(entry, item, () -> new Words(MagicGear.powersOf(item), editing(entry, shelf)));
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
                words.powers(),
                item.needsBase(),
                item.contents().stream()
                        .filter(content -> member.isDm() || shelf.isOffered(content.key()))
                        .toList(),
                figures,
                member.isDm() ? words.editing() : null);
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
