package tablewright.spells;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import java.util.List;
import tablewright.equipment.api.SpellNames;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellList;
import tablewright.spells.api.Spells;

/** Tells the equipment catalog which spells there are. */
@ApplicationScoped
class SpellsForItems implements SpellNames {
    @Inject
    Spells spells;

    @Override
    public boolean isKnown(long campaignId, String name) {
        return spells.of(campaignId).named(name).isPresent();
    }

    @Override
    public List<Spell> builtIn() {
        return SpellList.builtIn().all();
    }
}
