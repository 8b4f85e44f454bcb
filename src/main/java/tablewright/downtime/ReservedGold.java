package tablewright.downtime;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import tablewright.characters.api.Characters;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import tablewright.equipment.api.Inventories;
import tablewright.platform.api.Refusal;
import tablewright.rules.wealth.Coins;

/** Keeps reserved gold in its purse: any trade that would leave less is refused. */
@ApplicationScoped
class ReservedGold {
    @Inject
    EntityManager database;

    @Inject
    Inventories inventories;

    @Inject
    Characters characters;

    void guard(@Observes HolderChanged change) {
        if (change.kind() != Holder.Kind.CHARACTER) return;
        var agenda = database.createQuery("from AgendaRow where holderId = :holder", AgendaRow.class)
                .setParameter("holder", change.holderId())
                .getSingleResultOrNull();
        if (agenda == null || agenda.reservedCopper == 0) return;
        if (inventories.read(change.campaignId(), change.holderId()).coins().copper() >= agenda.reservedCopper) return;
        characters.sheet(change.campaignId(), agenda.characterId).ifPresent(character -> {
            throw Refusal.conflict(Coins.worth(agenda.reservedCopper) + " of " + character.name()
                    + "’s coins are reserved for downtime. Stop the activity on the Downtime page to free them.");
        });
    }
}
