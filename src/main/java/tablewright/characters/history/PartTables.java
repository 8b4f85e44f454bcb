package tablewright.characters.history;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.play.api.StoredJson;

/** What the history's entries changed, in the campaign file. */
@Singleton
class PartTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(CampaignTable.under("history_entry", "entry_id", "history_part")
                .numbered()
                .link("character_id", "player_character")
                .readBy("was", StoredJson.as(Snapshot.class))
                .readBy("became", StoredJson.as(Snapshot.class)));
    }
}
