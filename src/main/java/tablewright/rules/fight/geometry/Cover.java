package tablewright.rules.fight.geometry;

import tablewright.rules.content.Keyed;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.HookPoint;

/** How well something shields a creature. Degrees do not add up: only the best counts. */
public enum Cover implements Keyed {
    NONE(0, "no cover"),
    HALF(2, "half cover"),
    THREE_QUARTERS(5, "three-quarters cover"),
    /** It cannot be targeted, so there is nothing to add a bonus to. */
    TOTAL(0, "total cover");

    private final int bonus;
    private final String phrase;

    Cover(int bonus, String phrase) {
        this.bonus = bonus;
        this.phrase = phrase;
    }

    /** To AC and Dexterity saves, in plain 5e. */
    public int bonus() {
        return bonus;
    }

    /** For the middle of a sentence: {@code half cover}. */
    public String phrase() {
        return phrase;
    }

    public Cover orBetter(Cover other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** What the target's effects give it, wherever it stands. */
    public static Cover fromEffects(Combatant from, Combatant target) {
        var best = NONE;
        for (var hook : target.hooksAt(HookPoint.COVER)) {
            best = best.orBetter(((Covering) hook).coverFrom(from));
        }
        return best;
    }
}
