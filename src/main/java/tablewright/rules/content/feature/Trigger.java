package tablewright.rules.content.feature;

import tablewright.rules.content.Keyed;

/** A moment that sets a feature off. The other creature in that moment, if any, is the feature's target. */
public enum Trigger implements Keyed {
    FIGHT_START,
    TURN_START,
    TURN_END,
    /** It has finished a short rest. */
    SHORT_REST,
    OTHERS_TURN_START,
    OTHERS_TURN_END,
    /** It has declared an attack, and has yet to roll. */
    ATTACKING,
    MISSES,
    /** It hits with an attack. Plain damage among the outcomes joins the attack's own. */
    HIT,
    /** It brings a creature to 0 hit points with an attack. */
    FELLS,
    /** It brings an enemy to 0 hit points, by any means. */
    DROPS_ENEMY,
    /** An attack has been declared against it. */
    ATTACKED,
    WOULD_BE_HIT,
    /** The damage of a hit on it is rolled, and has yet to be taken. */
    TAKING_HIT,
    WAS_HIT,
    WAS_MISSED,
    /** An attack on it is over, whether or not it hit. */
    WAS_ATTACKED,
    /** Another creature has damaged it. */
    HURT_BY,
    /** Damage is about to meet its armor and immunities. */
    SUBJECTED,
    DAMAGED,
    FAILED_SAVE,
    WOULD_DROP,
    DEATH;

    public boolean involvesAnother() {
        return switch (this) {
            case FIGHT_START, TURN_START, TURN_END, SHORT_REST, SUBJECTED, DAMAGED, FAILED_SAVE, WOULD_DROP, DEATH ->
                false;
            default -> true;
        };
    }
}
