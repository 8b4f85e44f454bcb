package tablewright.campaigns.journal;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;

/** The journal's part of the campaign file. */
@Singleton
class JournalTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(CampaignTable.of("journal_note")
                .numbered()
                .with(new Passage.Renewed(), "note_key")
                .readBy("subject", Subject::valueOf)
                .plain("title", "game_day", "markdown", "shared", "version"));
    }
}
