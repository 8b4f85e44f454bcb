package tablewright.encounters.prep;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import tablewright.bestiary.api.CreatureUses;

/** Keeps a campaign's own creature from being deleted while an encounter has it. */
@ApplicationScoped
class CreaturesInUse implements CreatureUses {
    @Inject
    EntityManager database;

    @Override
    public List<String> of(long campaignId, String creatureKey) {
        return database
                .createQuery(
                        "select distinct e.name from Encounter e join e.groups g where e.campaignId = ?1 and g.creature = ?2 order by e.name",
                        String.class)
                .setParameter(1, campaignId)
                .setParameter(2, creatureKey)
                .getResultList()
                .stream()
                .map(name -> "the encounter “" + name + "”")
                .toList();
    }
}
