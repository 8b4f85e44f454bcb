package tablewright.equipment;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.rules.content.Keyed;

/** The catalog's part of the campaign file. */
@Singleton
class CatalogTables implements CampaignTables {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("campaign_item")
                        .numbered()
                        .plain("item_key", "version")
                        .readBy("listing", it -> Keyed.parse(Listing.class, "listing", it))
                        .readBy("figures", CatalogTables::fields)
                        .atMost(ItemEdits.MOST_ROWS),
                CampaignTable.of("catalog_stamp").with(new Passage.Renewed(), "stamp"));
    }

    private static List<Field> fields(String figures) {
        try {
            var values = JSON.readValue(figures, new TypeReference<Map<String, String>>() {});
            return values.keySet().stream().map(Field::withKey).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
