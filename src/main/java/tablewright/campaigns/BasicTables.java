package tablewright.campaigns;

import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import tablewright.campaigns.api.Almanac;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.platform.api.Fields;
import tablewright.rules.RuleBook;

/** The campaign's own row, its calendar and its attached texts. */
@Singleton
class BasicTables implements CampaignTables {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.root()
                        .plain("rules_version")
                        .readBy("name", it -> Fields.text("The campaign's name", it, Campaign.LONGEST_NAME))
                        .readBy("rules", it -> RuleBook.assemble(StoredRules.read(it)))
                        .with(new Passage.Withheld(0L), "founder_id")
                        .with(new Passage.Withheld(""), "join_code"),
                CampaignTable.of("calendar_row")
                        .plain("minutes", "passed_from", "almanac_version")
                        .readBy("almanac", BasicTables::almanac),
                CampaignTable.of("attached_text").plain("subject", "subject_key", "markdown"));
    }

    private static Almanac almanac(String stored) {
        try {
            return JSON.readValue(stored, Almanac.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
