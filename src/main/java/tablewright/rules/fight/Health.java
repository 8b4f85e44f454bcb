package tablewright.rules.fight;

import java.util.List;

/** A combatant's changing {@link Vitals}. */
public final class Health {
    private int hitPoints;
    private int temporary;
    private Life life = Life.UP;
    private int successes;
    private int failures;
    private int exhaustion;

    public int hitPoints() {
        return hitPoints;
    }

    public int temporary() {
        return temporary;
    }

    public int exhaustion() {
        return exhaustion;
    }

    void setExhaustion(int level) {
        exhaustion = level;
    }

    public Life life() {
        return life;
    }

    /** Whether the same damage or healing would do the same to both. */
    public boolean isLike(Health other) {
        return hitPoints == other.hitPoints && temporary == other.temporary && life == other.life;
    }

    /** Takes damage, temporary hit points first, and returns how much was left over at 0. */
    int absorb(int damage) {
        int cushioned = Math.min(temporary, damage);
        temporary -= cushioned;
        int lost = Math.min(hitPoints, damage - cushioned);
        hitPoints -= lost;
        return damage - cushioned - lost;
    }

    void setHitPoints(int amount) {
        hitPoints = amount;
    }

    void setTemporary(int amount) {
        temporary = amount;
    }

    void become(Life newLife) {
        life = newLife;
        successes = 0;
        failures = 0;
    }

    /** Returns the new count. */
    public int addSuccess() {
        return ++successes;
    }

    /** Returns the new count. */
    public int addFailures(int count) {
        failures += count;
        return failures;
    }

    public Vitals save() {
        return new Vitals(hitPoints, temporary, life, successes, failures, exhaustion, List.of());
    }

    void restore(Vitals vitals) {
        hitPoints = vitals.hitPoints();
        temporary = vitals.temporaryHitPoints();
        life = vitals.life();
        successes = vitals.deathSuccesses();
        failures = vitals.deathFailures();
        exhaustion = vitals.exhaustion();
    }
}
