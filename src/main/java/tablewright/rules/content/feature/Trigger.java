package tablewright.rules.content.feature;

import tablewright.rules.content.Keyed;

/** A moment that sets a feature off. The other creature in that moment, if any, is the feature's target. */
public enum Trigger implements Keyed {
    FIGHT_START,
    TURN_START,
    TURN_END,
    OTHERS_TURN_START,
    OTHERS_TURN_END,
    /** It hits with an attack. Plain damage among the outcomes joins the attack's own. */
    HIT,
    /** It brings a creature to 0 hit points with an attack. */
    FELLS,
    WOULD_BE_HIT,
    WAS_HIT,
    /** Damage is about to meet its armor and immunities. */
    SUBJECTED,
    DAMAGED,
    FAILED_SAVE,
    WOULD_DROP,
    DEATH;

    public boolean involvesAnother() {
        return switch (this) {
            case OTHERS_TURN_START, OTHERS_TURN_END, HIT, FELLS, WOULD_BE_HIT, WAS_HIT -> true;
            default -> false;
        };
    }
}
