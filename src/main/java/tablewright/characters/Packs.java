package tablewright.characters;

import jakarta.enterprise.context.ApplicationScoped;
import java.util.ArrayList;
import tablewright.rules.gear.Breakage;
import java.util.stream.Collectors;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.HolderChanged;
import jakarta.inject.Inject;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import java.util.List;
import java.util.Map;
import tablewright.equipment.api.Move;
import jakarta.enterprise.event.Observes;
import java.util.Optional;
import tablewright.platform.api.Refusal;
import tablewright.play.api.StoredJson;
import tablewright.rules.fight.Vitals;

import tablewright.equipment.api.Stack;

/**
 * Lends a character's gear to a fight. The inventory stays as it is until the fight ends, so undoing a step touches
 * nothing; meanwhile nobody can take away what the fight counts on. Callers hold the character's lock.
 */
@ApplicationScoped
class Packs {
    /** So many pieces of a lot, or else so many charges of one piece. */
    record Use(Lot lot, int amount, boolean charges) {}

    /**
     * What was brought and, once the fight is over, what was used and what remained.
     *
     * @param weapons the id of the lot behind each attack, by the attack's name
     */
    record Pack(List<Lot> brought, Map<String, Long> weapons, List<Use> used, List<Lot> left) {}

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
        var weapons = hero.loadout().weapons().stream().collect(Collectors.toMap(Loadout.Armed::attack, it -> it.stack().id()));
        row.pack = StoredJson.write(new Pack(Lot.allOf(Provisions.counted(hero.loadout())), weapons, List.of(), List.of()));
        database.persist(row);
    }

    void keepWhatIsLent(@Observes HolderChanged change) {
        if (change.kind() != Holder.Kind.CHARACTER) return;
        var character = party.withHolder(change.holderId()).orElse(null);
        if (character == null || character.fightId() == null) return;
        var brought = read(find(character.id(), character.fightId()).orElseThrow()).brought();
        var inventory = inventories.read(change.campaignId(), change.holderId());
        var now = Lot.allOf(inventory.stacks());
        String name = inventory.holder().name();
        var inUse = now.stream().filter(it -> it.attuned() || it.position() != Stack.Position.CARRIED).toList();
        if (Lot.missing(inUse, brought).isPresent()) {
            throw Refusal.conflict(name + " is in a fight. Weapons are drawn there, and other gear can be changed once it is over.");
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
        var used = uses(pack, ended);
        var holder = hero.loadout().inventory().holder();
        var moves = new ArrayList<Move>();
        var inventory = hero.loadout().inventory();
        for (var use : used) {
            if (use.charges()) {
                var stack = use.lot().in(inventory).get(0);
                inventories.setCharges(holder.campaignId(), holder.id(), stack.id(), Math.max(0, stack.chargesLeft() - use.amount()));
                inventory = inventories.read(holder.campaignId(), holder.id());
            }
        }
        var taken = new HashMap<Long, Integer>();
        for (var use : used) {
            int owed = use.charges() ? 0 : use.amount();
            for (var stack : use.lot().in(inventory)) {
                int pieces = Math.min(owed, stack.quantity() - taken.getOrDefault(stack.id(), 0));
                if (pieces > 0) moves.add(Move.usedUp(holder.id(), stack.id(), pieces));
                taken.merge(stack.id(), pieces, Integer::sum);
                owed -= pieces;
            }
        }
        if (!moves.isEmpty()) inventory = trade(holder, "Used up in a fight", moves);
        row.pack = StoredJson.write(new Pack(pack.brought(), pack.weapons(), used, Lot.allOf(Provisions.counted(new Loadout(hero.facts(), inventory)))));
        return unmarked(ended.vitals(), pack);
    }

    /** Gives back what was used. False, with nothing done, if the character or the gear that counts has changed since. */
    boolean reopen(Hero hero, long fightId, Combatant ended) {
        var pack = read(find(hero.id(), fightId).orElseThrow());
        var now = Lot.allOf(Provisions.counted(hero.loadout()));
        if (!hero.vitals().equals(unmarked(ended.vitals(), pack))
                || Lot.missing(pack.left(), now).isPresent()
                || Lot.missing(now, pack.left()).isPresent()) {
            return false;
        }
        var holder = hero.loadout().inventory().holder();
        giveBackPieces(pack.used().stream().filter(it -> !it.charges()).toList(), hero.loadout().inventory());
        for (var use : pack.used()) {
            if (use.charges()) {
                var stack = use.lot().withSpent(use.amount()).in(inventories.read(holder.campaignId(), holder.id())).get(0);
                inventories.setCharges(holder.campaignId(), holder.id(), stack.id(), stack.chargesLeft() + use.amount());
            }
        }
        return true;
    }

    private void giveBackPieces(List<Use> used, Inventory inventory) {
        if (used.isEmpty()) return;
        var holder = inventory.holder();
        var moves = new ArrayList<Move>();
        for (var use : used) {
            var container = Optional.ofNullable(use.lot().inside()).flatMap(inventory::stack).map(Stack::id);
            moves.add(new Move.OfNew(use.lot().goods(), use.amount(), holder.id(), container.orElse(null)));
        }
        trade(holder, "Given back: the fight goes on", moves);
        for (var use : used) {
            if (use.lot().position() == Stack.Position.CARRIED) continue;
            inventories.read(holder.campaignId(), holder.id()).outermost().stream()
                    .filter(it -> !it.equipped() && it.truth().goods().equals(use.lot().goods()))
                    .findFirst()
                    .ifPresent(it -> inventories.equip(holder.campaignId(), holder.id(), it.id(), use.lot().position()));
        }
    }

    private Inventory trade(Holder holder, String reason, List<Move> moves) {
        inventories.trade(holder.campaignId(), null, reason, moves);
        return inventories.read(holder.campaignId(), holder.id());
    }

    private static List<Use> uses(Pack pack, Combatant ended) {
        var amounts = Provisions.used(ended);
        var uses = new ArrayList<Use>();
        for (var lot : pack.brought()) {
            int amount = amounts.getOrDefault(Long.toString(lot.id()), 0);
            int broken = (int) ended.vitals().lasting().stream().filter(it -> lotDestroyedBy(it, pack).equals(Optional.of(lot.id()))).count();
            if (broken > 0) {
                uses.add(new Use(lot, broken, false));
            } else if (amount > 0) {
                uses.add(new Use(lot, amount, lot.charges() > 0));
            }
        }
        return uses;
    }

    /** An attuned weapon stays, marked as destroyed, because a reopened fight could not attune its bearer again. */
    private static Optional<Long> lotDestroyedBy(Effect effect, Pack pack) {
        return effect instanceof Breakage it && it.destroyed()
                ? Optional.ofNullable(pack.weapons().get(it.weapon()))
                        .filter(id -> pack.brought().stream().anyMatch(lot -> lot.id() == id && !lot.attuned()))
                : Optional.empty();
    }

    private static Vitals unmarked(Vitals vitals, Pack pack) {
        return vitals.with(vitals.exhaustion(), vitals.lasting().stream().filter(it -> lotDestroyedBy(it, pack).isEmpty()).toList());
    }

    private static Pack read(PackRow row) {
        return StoredJson.read(row.pack, Pack.class);
    }

    private Optional<PackRow> find(long characterId, long fightId) {
        return Optional.ofNullable(database.createQuery("from character_pack where characterId = ?1 and fightId = ?2", PackRow.class)
                .setParameter(1, characterId)
                .setParameter(2, fightId)
                .getSingleResultOrNull());
    }
}
