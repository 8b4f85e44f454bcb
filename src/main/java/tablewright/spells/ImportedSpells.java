package tablewright.spells;

import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.List;
import tablewright.rules.content.spell.Spell;
import tablewright.spells.api.SpellImports;
import tablewright.spells.api.Spells;

@ApplicationScoped
class ImportedSpells implements SpellImports {
    @Inject
    Spells spells;

    @Inject
    OwnSpells own;

    @Inject
    EntityManager database;

    @Override
    public ObjectNode entry(Spell spell) {
        return SpellFormat.entry(spell);
    }

    @Override
    public Spell read(String key, ObjectNode entry) {
        var spell = SpellFormat.read(key, SpellFormat.entry(SpellFormat.typed(entry)));
        // Refuses one that is too long to store.
        new OwnSpell().write(spell);
        return spell;
    }

    @Override
    @Transactional
    public void save(long campaignId, List<Spell> arrivals) {
        var before = spells.of(campaignId);
        for (var spell : arrivals) {
            if (before.find(spell.key()).isPresent()) {
                own.replace(
                        campaignId,
                        spell.key(),
                        own.editable(campaignId, spell.key()).version(),
                        spell);
            } else {
                database.find(OwnSpell.class, own.create(campaignId, spell)).spellKey = spell.key();
            }
        }
    }
}
