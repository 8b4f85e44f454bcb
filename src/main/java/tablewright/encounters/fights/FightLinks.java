package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Inject;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import tablewright.bestiary.api.CreatureUses;
import tablewright.campaigns.api.RulesChanging;
import tablewright.characters.api.LiveFights;
import tablewright.characters.api.PlayerChanged;
import tablewright.platform.api.LiveUpdates;
import tablewright.platform.api.Refusal;
import tablewright.rules.content.Damage;
import tablewright.rules.content.Potency;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Referee;

/** Where the lower modules' changes meet a live fight. */
@ApplicationScoped
class FightLinks implements LiveFights, CreatureUses {
    @Inject
    FightStore store;

    @Inject
    Cast cast;

    @Inject
    Rosters rosters;

    @Inject
    LiveUpdates updates;

    @Override
    @Transactional
    public void change(long fightId, long characterId, BiConsumer<Referee, Combatant> change) {
        String combatantId = Objects.requireNonNull(cast.of(fightId).get(characterId));
        store.change(
                fightId,
                live -> live.edit(referee -> change.accept(
                        referee, live.settledFight().find(combatantId).orElseThrow())));
    }

    @Override
    @Transactional
    public void damage(long fightId, long characterId, Damage damage) {
        String combatantId = Objects.requireNonNull(cast.of(fightId).get(characterId));
        store.change(
                fightId,
                live -> live.damage(
                        live.settledFight().find(combatantId).orElseThrow(), List.of(damage), Potency.MUNDANE));
    }

    @Override
    public Combatant standing(long fightId, long characterId) {
        var row = FightRow.<FightRow>findById(fightId);
        return rosters.of(row)
                .restore(row.progress().settled())
                .find(Objects.requireNonNull(cast.of(fightId).get(characterId)))
                .orElseThrow();
    }

    @Override
    public List<String> of(long campaignId, String creatureKey) {
        return FightRow.<FightRow>list("campaignId = ?1 and result is null order by id", campaignId).stream()
                .filter(row -> rosters.of(row).roster().kinds().stream()
                        .anyMatch(kind -> kind.creatureKey().equals(creatureKey)))
                .map(row -> "the fight “" + row.name + "”")
                .toList();
    }

    void refuseDuringFight(@Observes RulesChanging change) {
        if (FightRow.count("campaignId = ?1 and result is null", change.campaignId()) > 0) {
            throw Refusal.conflict("The rules cannot change during a fight. Finish or end it first.");
        }
    }

    void tellPlayers(@Observes PlayerChanged change) {
        if (change.fightId() != null) {
            updates.bump(Place.channel(change.fightId(), false));
        }
    }
}
