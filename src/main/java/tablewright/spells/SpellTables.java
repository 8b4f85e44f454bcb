package tablewright.spells;

import jakarta.inject.Singleton;
import java.util.List;
import tablewright.campaigns.api.tables.CampaignTable;
import tablewright.campaigns.api.tables.CampaignTables;

/** A campaign's own spells in the campaign file. */
@Singleton
class SpellTables implements CampaignTables {
    /** Room above the limit that a campaign has today. */
    private static final int MOST_ROWS = 2000;

    @Override
    public List<CampaignTable> tables() {
        return List.of(CampaignTable.of("own_spell")
                .numbered()
                .plain("spell_key", "version", "format_version", "entry")
                .checkedBy(row -> {
                    var spell = new OwnSpell();
                    spell.spellKey = row.text("spell_key");
                    spell.formatVersion = Math.toIntExact(row.number("format_version"));
                    spell.entry = row.text("entry");
                    spell.read();
                })
                .atMost(MOST_ROWS));
    }
}
