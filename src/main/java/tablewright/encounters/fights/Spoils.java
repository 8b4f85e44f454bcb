package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.inject.Inject;
import jakarta.persistence.EntityManager;
import jakarta.persistence.LockModeType;
import java.util.List;
import java.util.Optional;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.StatBlock;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.Side;

/** What loot needs to know of a fight. Callers hold the transaction. */
@ApplicationScoped
public class Spoils {
    @Inject
    EntityManager database;

    @Inject
    Rosters rosters;

    @Inject
    LiveUpdates updates;

    /**
     * A fight that is over.
     *
     * @param name for the DM alone
     * @param fallen the creatures among the foes that are down
     */
    public record Aftermath(String name, List<StatBlock> fallen) {}

    /** Keeps the fight as it is until the transaction ends. This lock comes before the campaign's. */
    public Aftermath lockEnded(long campaignId, long fightId) {
        var row = lock(fightId)
                .filter(it -> it.campaignId == campaignId)
                .orElseThrow(() -> Refusal.notFound("There is no such fight."));
        if (row.result == null)
            throw Refusal.conflict("The fight is still under way. Its loot can be gathered when it is over.");
        var company = rosters.of(row);
        var fallen = company.restore(row.progress().settled()).combatants().stream()
                .filter(it -> it.side() == Side.FOES && it.health().life() != Life.UP)
                .map(it -> company.roster().kindOf(it).statBlock())
                .filter(block -> !block.character())
                .toList();
        return new Aftermath(row.name, fallen);
    }

    /** Has the players' boards drawn again. It locks the fight, so call it before taking the campaign's lock. */
    public void tellPlayers(long fightId) {
        lock(fightId).ifPresent(row -> updates.bump(Place.channel(row.id, false)));
    }

    private Optional<FightRow> lock(long fightId) {
        return Optional.ofNullable(database.find(FightRow.class, fightId, LockModeType.PESSIMISTIC_WRITE));
    }
}
