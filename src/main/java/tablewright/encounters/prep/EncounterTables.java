package tablewright.encounters.prep;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.encounters.loot.Hoard;
import tablewright.platform.api.Fields;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Side;

/** Prepared encounters and their maps' images in the campaign file. */
@Singleton
class EncounterTables implements CampaignTables {
    private static final int MOST_IMAGES = 10_000;

    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("map_image")
                        .with(new Passage.OwnKey(), "id")
                        .plain("shown", "jpeg")
                        .atMost(MOST_IMAGES),
                CampaignTable.of("encounter")
                        .numbered()
                        .plain("name", "lower_name", "notes", "version", "last_group_id", "party_surprised")
                        .link("map_image", "map_image")
                        .readBy("loot", StoredJson.as(Hoard.class))
                        .json(
                                "map_layout",
                                StoredJson.as(Layout.class),
                                layout -> layout.key("backdrop.image", "map_image")
                                        .mentionsInNames("starts", "c", "player_character"))
                        .after("player_character")
                        .atMost(Encounters.MOST_ENCOUNTERS),
                CampaignTable.under("encounter", "encounter_id", "encounter_group")
                        .plain("group_id", "creature", "headcount", "hidden", "shown_as", "wave", "surprised")
                        .plain("shares_initiative")
                        .readBy("side", Side::valueOf)
                        .readBy("picks", StoredJson.as(GroupPicks.class))
                        .checkedBy(row -> Fields.wholeNumber(
                                "The count", Long.toString(row.number("headcount")), 0, Fight.MAX_COMBATANTS)),
                CampaignTable.under("encounter", "encounter_id", "encounter_absence")
                        .link("character_id", "player_character"));
    }
}
