package tablewright.bestiary;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;

/** A campaign's own creatures in the campaign file. */
@Singleton
class CreatureTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("own_creature")
                        .numbered()
                        .plain("creature_key", "version", "format_version", "name", "entry")
                        .checkedBy(row -> {
                            var creature = new OwnCreature();
                            creature.creatureKey = row.text("creature_key");
                            creature.formatVersion = Math.toIntExact(row.number("format_version"));
                            creature.entry = row.text("entry");
                            creature.read();
                        })
                        .atMost(OwnCreatures.MOST_CREATURES),
                CampaignTable.of("creature_text").numbered().plain("creature_key", "markdown"));
    }
}
