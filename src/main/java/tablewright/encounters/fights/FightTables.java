package tablewright.encounters.fights;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.Passage;
import tablewright.encounters.fights.live.Entry;
import tablewright.encounters.fights.live.Progress;
import tablewright.encounters.fights.live.Roster;
import tablewright.play.api.Habits;
import tablewright.play.api.StoredJson;
import tablewright.rules.content.Keyed;
import tablewright.rules.fight.FightState;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Result;

/** Fights in the campaign file. Their states name combatants and supplies by keys of their own, and so hold no ids. */
@Singleton
class FightTables implements CampaignTables {
    private static final int MOST_ROSTERS = 100_000;

    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("fight")
                        .numbered()
                        .plain("name", "started_at", "format_version")
                        .link("roster_key", "fight_roster")
                        .readBy("result", it -> Keyed.parse(Result.class, "result", it))
                        .readBy("progress", StoredJson.as(Progress.class)),
                CampaignTable.under("fight", "fight_id", "fight_roster")
                        .with(new Passage.OwnKey(), "id")
                        .json("roster", StoredJson.as(Roster.class), it -> it.key("field.backdrop.image", "map_image"))
                        .atMost(MOST_ROSTERS),
                CampaignTable.under("fight", "fight_id", "fight_entry")
                        .numbered()
                        .plain("round_number", "format_version", "line_count", "public_line_count", "undone")
                        .readBy("cause", Entry.Cause::valueOf)
                        .readBy("state_before", StoredJson.as(FightState.class))
                        .readBy("log_lines", StoredJson.as(Line[].class)),
                CampaignTable.under("fight", "fight_id", "fight_character")
                        .numbered()
                        .plain("combatant_id")
                        .mention("character_id", "player_character"),
                CampaignTable.of("fight_habit")
                        .numbered()
                        .mention("holder", "player_character")
                        .readBy("habits", StoredJson.as(Habits.class)));
    }
}
