package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Stack;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Vitals;

/**
 * Lends a character's gear to a fight. The inventory stays as it is until the fight ends, so undoing a step touches
 * nothing; meanwhile nobody can take away what the fight counts on. Callers hold the character's lock.
 */
@ApplicationScoped
class Packs {
    @Inject
    EntityManager database;

    @Inject
    Party party;

    @Inject
    Inventories inventories;

    void lend(Hero hero, long fightId) {
        var row = find(hero.id(), fightId).orElseGet(PackRow::new);
        row.characterId = hero.id();
        row.fightId = fightId;
        var weapons = hero.loadout().weapons().stream()
                .collect(
                        Collectors.toMap(Loadout.Armed::attack, it -> it.stack().id()));
        row.pack = StoredJson.write(
                new Pack(Lot.allOf(Provisions.counted(hero.loadout())), weapons, List.of(), List.of(), 0));
        database.persist(row);
    }

    void keepWhatIsLent(@Observes HolderChanged change) {
        if (change.kind() != Holder.Kind.CHARACTER) return;
        var character = party.withHolder(change.holderId()).orElse(null);
        if (character == null || character.fightId() == null) return;
        var brought =
                read(find(character.id(), character.fightId()).orElseThrow()).brought();
        var inventory = inventories.read(change.campaignId(), change.holderId());
        var now = Lot.allOf(inventory.stacks());
        String name = inventory.holder().name();
        var inUse = now.stream()
                .filter(it -> it.attuned() || it.position() != Stack.Position.CARRIED)
                .toList();
        if (Lot.missing(inUse, brought).isPresent()) {
            throw Refusal.conflict(
                    name + " is in a fight. Weapons are drawn there, and other gear can be changed once it is over.");
        }
        Lot.missing(brought, now).ifPresent(lot -> {
            throw Refusal.conflict(name + " is in a fight, which keeps count of " + lot.name()
                    + ". Use it there, or change it once the fight is over.");
        });
    }

    /** Takes what is gone out of the inventory. Answers with the vitals, less the marks of the weapons that went. */
    Vitals settle(Hero hero, long fightId, Combatant ended) {
        var row = find(hero.id(), fightId).orElseThrow();
        var pack = read(row);
        var used = pack.usesOf(ended);
        var settlement = new Settlement(inventories, hero.loadout().inventory());
        long lineId = settlement.take(used);
        var left = Lot.allOf(Provisions.counted(hero.loadout().with(settlement.remaining())));
        row.pack = StoredJson.write(new Pack(pack.brought(), pack.weapons(), used, left, lineId));
        return pack.unmarked(ended.vitals());
    }

    /** Gives back what was used. False, with nothing done, if the character or the gear that counts has changed since. */
    boolean reopen(Hero hero, long fightId, Combatant ended) {
        var pack = read(find(hero.id(), fightId).orElseThrow());
        var now = Lot.allOf(Provisions.counted(hero.loadout()));
        if (!hero.vitals().equals(pack.unmarked(ended.vitals()))
                || Lot.missing(pack.left(), now).isPresent()
                || Lot.missing(now, pack.left()).isPresent()) {
            return false;
        }
        new Settlement(inventories, hero.loadout().inventory()).giveBack(pack.used(), pack.lineId());
        return true;
    }

    private static Pack read(PackRow row) {
        return StoredJson.read(row.pack, Pack.class);
    }

    private Optional<PackRow> find(long characterId, long fightId) {
        return Optional.ofNullable(
                database.createQuery("from character_pack where characterId = ?1 and fightId = ?2", PackRow.class)
                        .setParameter(1, characterId)
                        .setParameter(2, fightId)
                        .getSingleResultOrNull());
    }
}
