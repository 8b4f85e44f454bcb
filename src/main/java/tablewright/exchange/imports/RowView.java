package tablewright.exchange.imports;

import io.quarkus.qute.RawString;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.CreatureImports;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.exchange.characters.Corrections;
import tablewright.exchange.items.Detail;
import tablewright.platform.api.Markdown;
import tablewright.rules.gear.Amounts;

/**
 * An opened row of the preview.
 *
 * @param html a stat block or a text, if it has one
 * @param lines its figures under the campaign's rules, by label
 * @param fields what can be typed over, by label
 * @param text a field of many lines
 */
public record RowView(
        Row row,
        @Nullable RawString html,
        Map<String, String> lines,
        Map<String, String> fields,
        Map<String, String> text) {
    static final String TEXT = "Text";

    static RowView of(Row row, Membership member, Converter converter, CreatureImports creatures) {
        if (row.find instanceof Find.OfCreature it) {
            return new RowView(
                    row,
                    creatures.statBlock(member, converter.draft(it)),
                    Map.of(),
                    Map.of(),
                    Map.of(TEXT, it.block().text()));
        }
        if (row.find instanceof Find.OfCharacter it) {
            return new RowView(row, null, it.trial().lines(), Corrections.shown(it.adventurer()), Map.of());
        }
        if (row.find instanceof Find.OfItem it) return ofItem(row, it, converter.catalog());
        var attached = (Find.OfText) row.find;
        return new RowView(
                row, Markdown.html(attached.markdown()), Map.of(), Map.of(), Map.of(TEXT, attached.markdown()));
    }

    private static RowView ofItem(Row row, Find.OfItem find, CampaignItems catalog) {
        var item = find.read().checked().item();
        var lines = new LinkedHashMap<String, String>();
        lines.put("Category", item.category().label());
        lines.put("Cost", Amounts.price(item.costCopper()));
        lines.put("Weight", Amounts.weight(item.weightPounds()));
        catalog.columns(item).forEach(it -> lines.put(it.heading(), it.text()));
        lines.put("Description", item.description());
        lines.values().removeIf(String::isEmpty);
        var fields = new LinkedHashMap<String, String>();
        Stream.of(Detail.values())
                .filter(it -> it != Detail.DESCRIPTION)
                .forEach(it -> fields.put(it.label(), find.ware().get(it)));
        return new RowView(
                row,
                null,
                lines,
                fields,
                Map.of(Detail.DESCRIPTION.label(), find.ware().get(Detail.DESCRIPTION)));
    }
}
