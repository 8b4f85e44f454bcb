package tablewright.bestiary;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.stream.Stream;
import tablewright.spells.api.SpellUses;
import tablewright.spells.api.Spells;

/** Keeps a spell from being deleted while one of the campaign's own creatures casts it. */
@ApplicationScoped
class CreatureSpellUses implements SpellUses {
    @Inject
    EntityManager database;

    @Inject
    Spells spells;

    @Override
    public List<String> of(long campaignId, String spellKey) {
        var known = spells.of(campaignId);
        return database
                .createQuery(
                        "from OwnCreature where campaignId = :campaign and entry like '%\"spellcasting\"%'",
                        OwnCreature.class)
                .setParameter("campaign", campaignId)
                .getResultList()
                .stream()
                .map(OwnCreature::read)
                .filter(entry -> Stream.ofNullable(entry.spellcasting())
                        .flatMap(SpellcastingEntry::names)
                        .flatMap(name -> known.named(name).stream())
                        .anyMatch(spell -> spell.key().equals(spellKey)))
                .map(CreatureEntry::name)
                .toList();
    }
}
