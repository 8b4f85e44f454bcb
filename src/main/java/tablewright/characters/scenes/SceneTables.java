package tablewright.characters.scenes;

import jakarta.enterprise.inject.Any;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;
import tablewright.campaigns.api.tables.JsonIds;
import tablewright.campaigns.api.tables.Passage;
import tablewright.characters.api.Happening;
import tablewright.characters.api.Scene;
import tablewright.characters.history.HistoryEntry;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Line;

/** The history's entries in the campaign file, with the scenes that still wait or can be taken back. */
@Singleton
class SceneTables implements CampaignTables {
    @Inject
    @Any
    Instance<Scene<?>> repertoire;

    @Override
    public List<CampaignTable> tables() {
        return List.of(CampaignTable.of("history_entry")
                .numbered()
                .with(new Passage.Author(), "account_id")
                .plain("author", "about", "title", "secret", "happened")
                .readBy("state", Happening.State::valueOf)
                .readBy("reversible", HistoryEntry.Reversible::valueOf)
                .readBy("told", StoredJson.as(Line[].class))
                .json(
                        "questions",
                        StoredJson.as(HistoryEntry.Open[].class),
                        questions -> questions.mention("*.character", "player_character"))
                .json("scene", this::planOf, this::renumber)
                .after("player_character", "holder", "stack", "ledger_line", "downtime_request"));
    }

    private Object planOf(String stored) {
        var script = StoredJson.read(stored, Script.class);
        return script.planFor(sceneCalled(script.scene()));
    }

    private void renumber(JsonIds script) {
        var scene = sceneCalled(script.text("scene"));
        script.mention("cast.*", "player_character")
                .link("time.campaignId", CampaignTable.CAMPAIGN)
                .embedded("plan", scene::renumberPlan)
                .embedded("receipt", scene::renumberReceipt);
    }

    private Scene<?> sceneCalled(String key) {
        return repertoire.stream()
                .filter(it -> it.key().equals(key))
                .findFirst()
                .orElseThrow();
    }
}
