package tablewright.encounters.loot;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tablewright.campaigns.api.Membership;
import tablewright.equipment.api.Holder;
import tablewright.equipment.api.Inventories;
import tablewright.equipment.api.Inventory;
import tablewright.platform.api.Refusal;

/** Finds and reads gathered loot for those who may see it. */
@ApplicationScoped
@Transactional
class Hauls {
    @Inject
    EntityManager database;

    @Inject
    Inventories inventories;

    /** Those with something left, newest first. */
    List<Haul> of(Membership member) {
        var rows = database
                .createQuery(
                        "from HaulRow where campaignId = :campaign and not emptied order by id desc", HaulRow.class)
                .setParameter("campaign", member.campaignId())
                .getResultList()
                .stream()
                .filter(row -> isSeenBy(row, member))
                .toList();
        var piles = inventories.read(
                member.campaignId(), rows.stream().map(HaulRow::holder).toList());
        return rows.stream()
                .map(row -> haul(row, member, Objects.requireNonNull(piles.get(row.holder()))))
                .toList();
    }

    Haul read(Membership member, long id) {
        return read(member, row(member, id));
    }

    Optional<Haul> ofFight(Membership member, long fightId) {
        return rowOfFight(fightId).filter(row -> isSeenBy(row, member)).map(row -> read(member, row));
    }

    boolean isThereFor(Membership member, long id) {
        return find(member, id).isPresent();
    }

    Shares shares(Membership member, Haul haul) {
        var characters = inventories.party(member.campaignId()).stream()
                .filter(holder -> holder.kind() == Holder.Kind.CHARACTER)
                .toList();
        return new Shares(haul.pile().coins(), characters, new HashSet<>(row(member, haul.id()).leftOut));
    }

    /** A player is refused hidden loot exactly as loot that does not exist. */
    HaulRow row(Membership member, long id) {
        return find(member, id).orElseThrow(() -> Refusal.notFound("There is no such loot."));
    }

    Optional<HaulRow> rowOfFight(long fightId) {
        return database
                .createQuery("from HaulRow where fightId = :fight", HaulRow.class)
                .setParameter("fight", fightId)
                .getResultList()
                .stream()
                .findFirst();
    }

    private Optional<HaulRow> find(Membership member, long id) {
        return Optional.ofNullable(database.find(HaulRow.class, id)).filter(row -> isSeenBy(row, member));
    }

    private Haul read(Membership member, HaulRow row) {
        return haul(row, member, inventories.read(row.campaignId, row.holder()));
    }

    private static Haul haul(HaulRow row, Membership member, Inventory pile) {
        return new Haul(row.id, row.fightId, member.isDm() ? row.name : "Loot", row.revealed, pile);
    }

    private static boolean isSeenBy(HaulRow row, Membership member) {
        return row.campaignId == member.campaignId() && row.holderId != null && (row.revealed || member.isDm());
    }
}
