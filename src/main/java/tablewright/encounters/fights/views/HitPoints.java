package tablewright.encounters.fights.views;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Wounds;

/** Exact hit points and death saves. */
public record HitPoints(int current, int maximum, int temporary, String life, int deathSuccesses, int deathFailures) {

    static HitPoints of(Combatant combatant) {
        var vitals = combatant.health().save();
        return new HitPoints(
                Wounds.hitPointsOf(combatant),
                combatant.maxHitPoints(),
                vitals.temporaryHitPoints(),
                vitals.life().key(),
                vitals.deathSuccesses(),
                vitals.deathFailures());
    }
}
