package tablewright.characters;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Vitals;

/** The characters' part of the campaign file. */
@Singleton
class CharacterTables implements CampaignTables {
    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("player_character")
                        .numbered()
                        .with(new Passage.Player(), "player_account_id")
                        .link("holder_id", "holder")
                        .link("fight_id", "fight")
                        .plain("combatant_id", "facts_version", "full_hit_points", "experience", "awarded_level")
                        .plain("counts_ammunition")
                        .readBy("facts", StoredFacts::read)
                        .readBy("vitals", StoredJson.as(Vitals.class))
                        .readBy("status", Status::valueOf),
                CampaignTable.under("player_character", "character_id", "character_pack")
                        .numbered()
                        .link("fight_id", "fight")
                        .json(
                                "pack",
                                StoredJson.as(Pack.class),
                                pack -> pack.mention("brought.*.id", "stack")
                                        .mention("weapons.*", "stack")
                                        .mention("used.*.lot.id", "stack")
                                        .mention("left.*.id", "stack")
                                        .mention("lineId", "ledger_line"))
                        .after("stack", "ledger_line"));
    }
}
