package tablewright.encounters.fights;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import tablewright.characters.api.Characters;
import tablewright.characters.api.PartyMember;
import tablewright.encounters.fights.live.Roster;
import tablewright.encounters.fights.views.Summary;
import tablewright.platform.api.Refusal;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Life;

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

    /** The living characters who are in no fight, or were removed from this one. */
    List<PartyMember> freeToJoin(Place place, Fight fight) {
        var cast = of(place.fightId());
        return characters.inCampaign(place.membership().campaignId()).stream()
                .filter(it -> it.vitals().life() != Life.DEAD)
                .filter(it -> cast.containsKey(it.id())
                        ? fight.find(cast.get(it.id()))
                                .filter(Combatant::isRemoved)
                                .isPresent()
                        : it.fightId() == null)
                .toList();
    }

    /** A character whose joining was undone leaves as it came. */
    void releaseUndone(long fightId, Roster before, Fight after) {
        of(fightId).forEach((characterId, combatantId) -> {
            if (after.find(combatantId).isEmpty()) {
                var brought = before.entrant(combatantId).entrance().vitals();
                characters.withdraw(characterId, fightId, Objects.requireNonNull(brought));
                CastRow.delete("fightId = ?1 and characterId = ?2", fightId, characterId);
            }
        });
    }

    /** Taking an award back is a negative one. */
    void award(FightRow row, Fight ended, int each) {
        of(row.id).forEach((characterId, combatantId) -> {
            if (Summary.Xp.isEarnedBy(ended.find(combatantId).orElseThrow())) {
                characters.addExperience(row.campaignId, characterId, each);
            }
        });
    }

    /** A fight that is over can be reopened only while nothing has happened to its characters since. */
    void reclaim(FightRow row, Fight ended) {
        of(row.id).forEach((characterId, combatantId) -> {
            var combatant = ended.find(combatantId).orElseThrow();
            if (!characters.returnToFight(row.campaignId, characterId, row.id, combatant)) {
                throw changedSince(combatant);
            }
        });
    }

    private static Refusal changedSince(Combatant character) {
        return Refusal.conflict(
                "This fight is over, and " + character + " has changed since, so it stays as it ended.");
    }

    void writeThrough(long fightId, Fight before, Fight after) {
        var changed = after.combatants().stream()
                .filter(it -> !before.find(it.id()).map(Combatant::vitals).equals(Optional.of(it.vitals())))
                .collect(Collectors.toMap(Combatant::id, Combatant::vitals));
        if (changed.isEmpty() && !after.isOver()) return;
        of(fightId).forEach((characterId, combatantId) -> {
            var vitals = changed.get(combatantId);
            if (vitals != null) characters.recordVitals(characterId, fightId, vitals);
            if (after.isOver()) {
                characters.finishFight(
                        characterId, fightId, after.find(combatantId).orElseThrow());
            }
        });
    }
}
