package tablewright.encounters.loot;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.play.api.StoredJson;

/** Loot in the campaign file. */
@Singleton
class LootTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("haul")
                        .numbered()
                        .link("fight_id", "fight")
                        .link("holder_id", "holder")
                        .plain("name", "revealed", "emptied")
                        .readBy("prepared", StoredJson.as(Hoard.class))
                        .readBy("gear", StoredJson.as(FallenGear.class)),
                CampaignTable.under("haul", "haul_id", "haul_absence").link("holder_id", "holder"));
    }
}
