package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tablewright.campaigns.api.Membership;
import tablewright.characters.api.Characters;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;

/** The campaign's characters in a fight. While it lasts the fight owns their hit points, and writes them through. */
@ApplicationScoped
class Cast {
    private final EntityManager database;
    private final Characters characters;

    Cast(EntityManager database, Characters characters) {
        this.database = database;
        this.characters = characters;
    }

    /** Combatant ids by character id, in the order in which characters are locked. */
    SortedMap<Long, String> of(long fightId) {
        var cast = new TreeMap<Long, String>();
        database.createQuery("from fight_character where fightId = ?1", CastRow.class)
                .setParameter(1, fightId)
                .getResultList()
                .forEach(row -> cast.put(row.characterId, row.combatantId));
        return cast;
    }

    void add(long fightId, long characterId, String combatantId) {
        var row = new CastRow();
        row.fightId = fightId;
        row.characterId = characterId;
        row.combatantId = combatantId;
        row.persist();
    }

    Set<String> playedBy(Membership member, long fightId) {
        var cast = of(fightId);
        return characters.inCampaign(member.campaignId()).stream()
                .filter(it -> Objects.equals(it.playerAccountId(), member.accountId()))
                .flatMap(it -> Stream.ofNullable(cast.get(it.id())))
                .collect(Collectors.toSet());
    }

    /** A fight that is over can be reopened only while nothing has happened to its characters since. */
    void reclaim(FightRow row, Fight ended) {
        of(row.id).forEach((characterId, combatantId) -> {
            var combatant = ended.find(combatantId).orElseThrow();
            if (characters.find(row.campaignId, characterId).isEmpty()) {
                throw changedSince(combatant);
            }
            var character = characters.enterFight(row.campaignId, characterId, row.id);
            if (!character.vitals().equals(combatant.health().save())
                    || character.statBlock().hitPoints() != combatant.creature().hitPoints()) {
                throw changedSince(combatant);
            }
        });
    }

    private static Refusal changedSince(Combatant character) {
        return Refusal.conflict(
                "This fight is over, and " + character + " has changed since, so it stays as it ended.");
    }

    void writeThrough(long fightId, Fight before, Fight after) {
        of(fightId).forEach((characterId, combatantId) -> {
            var vitals = after.find(combatantId).orElseThrow().health().save();
            if (!vitals.equals(before.find(combatantId).orElseThrow().health().save())) {
                characters.recordVitals(characterId, fightId, vitals);
            }
            if (after.isOver()) {
                characters.leaveFight(characterId, fightId);
            }
        });
    }
}
