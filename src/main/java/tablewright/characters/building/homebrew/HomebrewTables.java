package tablewright.characters.building.homebrew;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.platform.api.Notation;

/** Homebrew in the campaign file. */
@Singleton
class HomebrewTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(CampaignTable.of("own_talent")
                .numbered()
                .plain("talent_key", "version")
                .readBy("entry", it -> Notation.read(Notation.parse(it), Brew.class))
                .atMost(Homebrew.MOST));
    }
}
