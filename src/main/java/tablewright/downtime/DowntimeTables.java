package tablewright.downtime;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.stream.Collectors;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.campaigns.api.tables.Passage;
import tablewright.campaigns.api.tables.References;
import tablewright.play.api.StoredJson;
import tablewright.rules.downtime.FreeDays;
import tablewright.rules.downtime.OwnActivity;

/** Downtime in the campaign file. */
@Singleton
class DowntimeTables implements CampaignTables {
    private static final String CHARACTER = "player_character";

    @Override
    public List<CampaignTable> tables() {
        return List.of(
                CampaignTable.of("downtime_activity")
                        .numbered()
                        .readBy("definition", StoredJson.as(OwnActivity.class))
                        .atMost(OwnActivities.MOST),
                CampaignTable.of("downtime_agenda")
                        .link("character_id", CHARACTER)
                        .link("holder_id", "holder")
                        .plain("reserved_copper")
                        .readBy("free_days", StoredJson.as(FreeDays.class)),
                CampaignTable.of("downtime_request")
                        .numbered()
                        .link("character_id", CHARACTER)
                        .with(new Passage.Later("history_entry"), "scene_id")
                        .with(new Passage.Formatted(RequestRow::idsIn, DowntimeTables::awaited), "awaited")
                        .plain("version", "place", "closed_at", "approved_on")
                        .readBy("status", RequestStatus::valueOf)
                        .readBy("progress", StoredJson.as(Progress.class))
                        .json("petition", StoredJson.as(Petition.class), DowntimeTables::renumberTeam),
                CampaignTable.of("downtime_step")
                        .numbered()
                        .link("character_id", CHARACTER)
                        .json(
                                "change_made",
                                StoredJson.as(StepRow.Stored.class),
                                it -> it.mention("step.characters.*", CHARACTER)
                                        .mention("step.requests.*.requestId", "downtime_request")
                                        .mention("step.ledgerLine", "ledger_line"))
                        .after("downtime_request", "ledger_line"));
    }

    /** For any document with a {@link Team} called {@code team}. */
    static void renumberTeam(JsonIds document) {
        document.mention("team.patient", CHARACTER)
                .mention("team.surgeon", CHARACTER)
                .mention("team.assistants.*", CHARACTER);
    }

    private static String awaited(String stored, References references) {
        return RequestRow.idsIn(stored).stream()
                .map(id -> Long.toString(references.mention(CHARACTER, id)))
                .collect(Collectors.joining(","));
    }
}
