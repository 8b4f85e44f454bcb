package tablewright.encounters.loot;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import org.jspecify.annotations.Nullable;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.encounters.fights.Spoils;
import tablewright.equipment.api.Catalog;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Life;

/** Turns what was prepared, and what the fallen carried, into a pile that the DM can reveal. */
@ApplicationScoped
@Transactional
public class Gathering {
    @Inject
    EntityManager database;

    @Inject
    Hauls hauls;

    @Inject
    Spoils spoils;

    @Inject
    Inventories inventories;

    @Inject
    Catalog catalog;

    @Inject
    Characters characters;

    /** Keeps an encounter's loot for the fight that has just started from it. */
    public void setAside(Membership dm, long fightId, String name, Hoard hoard) {
        add(dm, fightId, name, hoard);
    }

    /** Makes a hidden pile without a fight. Answers with its id. */
    public long lay(Membership dm, String name, Hoard hoard) {
        inventories.lock(dm.campaignId());
        var haul = add(dm, null, name, hoard);
        unpack(dm, haul);
        return haul.id;
    }

    /** The address of a pile's page. */
    public static String pathOf(long campaignId, long haulId) {
        return Haul.listPath(campaignId) + "/" + haulId;
    }

    /** A fight has one pile, however often this is called and its end is undone. Answers with the pile's id. */
    long gather(Membership dm, long fightId) {
        var aftermath = spoils.lockEnded(dm.campaignId(), fightId);
        inventories.lock(dm.campaignId());
        var haul = hauls.rowOfFight(fightId).orElseGet(() -> add(dm, fightId, aftermath.name(), Hoard.EMPTY));
        if (haul.holderId == null) unpack(dm, haul);
        var change = FallenGear.of(aftermath.fallen(), catalog.of(dm))
                .after(StoredJson.read(haul.gear, FallenGear.class), inventories.read(dm.campaignId(), haul.holder()));
        haul.gear = StoredJson.write(change.added());
        inventories.trade(dm, "Gear of the fallen", change.moves());
        return haul.id;
    }

    private HaulRow add(Membership dm, @Nullable Long fightId, String name, Hoard hoard) {
        var haul = new HaulRow();
        haul.campaignId = dm.campaignId();
        haul.fightId = fightId;
        haul.name = name;
        haul.prepared = StoredJson.write(hoard);
        haul.gear = StoredJson.write(FallenGear.NONE);
        haul.emptied = true;
        database.persist(haul);
        return haul;
    }

    private void unpack(Membership dm, HaulRow haul) {
        haul.holderId = inventories.open(dm.campaignId(), Holder.Kind.LOOT, haul.name);
        characters.inCampaign(dm.campaignId()).stream()
                .filter(character -> character.vitals().life() == Life.DEAD)
                .forEach(character -> haul.leftOut.add(character.holderId()));
        inventories.trade(
                dm, "Prepared loot", StoredJson.read(haul.prepared, Hoard.class).movesTo(haul.holder()));
    }
}
