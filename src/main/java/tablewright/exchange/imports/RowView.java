package tablewright.exchange.imports;

import io.quarkus.qute.RawString;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tablewright.bestiary.api.CreatureImports;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.CampaignItems;
import tablewright.equipment.api.Item;
import tablewright.equipment.api.MagicGear;
import tablewright.exchange.items.Detail;
import tablewright.exchange.packs.PackEntry;
import tablewright.platform.api.Markdown;
import tablewright.platform.api.Notation;
import tablewright.rules.RuleBook;
import tablewright.rules.gear.Amounts;
import tablewright.spells.api.SpellCard;

/**
 * An opened row of the preview.
 *
 * @param html a stat block or a text, if it has one
 * @param cards the spell, if it is one
 * @param lines its figures under the campaign's rules, by label
 * @param fields what can be typed over, by label
 * @param text a field of many lines
 */
public record RowView(
        Row row,
        @Nullable RawString html,
        List<SpellCard> cards,
        Map<String, String> lines,
        Map<String, String> fields,
        Map<String, String> text) {
    static final String TEXT = "Text";
    static final String ENTRY = "Entry";

    static RowView of(Row row, Membership member, Converter converter, CreatureImports creatures) {
        var html = row.find.isCreature() && row.find.canBeSaved()
                ? creatures.statBlock(member, converter.draft(row.find))
                : null;
        if (row.find instanceof Find.OfCreature it) {
            return new RowView(
                    row,
                    html,
                    List.of(),
                    Map.of(),
                    Map.of(),
                    Map.of(TEXT, it.block().text()));
        }
        if (row.find instanceof Find.OfPacked it) return ofPacked(row, it, html, member, converter);
        if (row.find instanceof Find.OfCharacter it) {
            return new RowView(
                    row, null, List.of(), it.trial().lines(), it.traveler().fields(), Map.of());
        }
        if (row.find instanceof Find.OfItem it) return ofItem(row, it, converter.catalog());
        String text = ((Find.OfText) row.find).markdown();
        return new RowView(row, Markdown.html(text), List.of(), Map.of(), Map.of(), Map.of(TEXT, text));
    }

    private static RowView ofPacked(
            Row row, Find.OfPacked find, @Nullable RawString html, Membership member, Converter converter) {
        var packed = find.packed();
        List<SpellCard> cards = find.canBeSaved() && packed.kind() == PackEntry.Kind.SPELL
                ? List.of(SpellCard.of(
                        converter.pack().spell(packed),
                        RuleBook.assemble(member.rules()).sheetRules()))
                : List.of();
        Map<String, String> lines = find.canBeSaved() && packed.kind() == PackEntry.Kind.ITEM
                ? lines(converter.pack().item(packed), converter.catalog())
                : Map.of();
        return new RowView(row, html, cards, lines, Map.of(), Map.of(ENTRY, Notation.yaml(packed.tree())));
    }

    private static RowView ofItem(Row row, Find.OfItem find, CampaignItems catalog) {
        var fields = new LinkedHashMap<String, String>();
        Stream.of(Detail.values())
                .filter(it -> it != Detail.DESCRIPTION)
                .forEach(it -> fields.put(it.label(), find.ware().get(it)));
        return new RowView(
                row,
                null,
                List.of(),
                lines(find.read().checked().item(), catalog),
                fields,
                Map.of(Detail.DESCRIPTION.label(), find.ware().get(Detail.DESCRIPTION)));
    }

    private static Map<String, String> lines(Item item, CampaignItems catalog) {
        var lines = new LinkedHashMap<String, String>();
        lines.put("Category", item.category().label());
        lines.put("Cost", Amounts.price(item.costCopper()));
        lines.put("Weight", Amounts.weight(item.weightPounds()));
        catalog.columns(item).forEach(it -> lines.put(it.heading(), it.text()));
        lines.put("Powers", String.join("\n", MagicGear.powersOf(item)));
        lines.put("Description", item.description());
        lines.values().removeIf(String::isEmpty);
        return lines;
    }
}
