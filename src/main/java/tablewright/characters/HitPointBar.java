package tablewright.characters;

import tablewright.rules.fight.Life;
import tablewright.rules.fight.Vitals;

/** A character's vitals, as pages draw them. */
record HitPointBar(Vitals vitals, int maximum) {
    public boolean isHurt() {
        return vitals.hitPoints() < maximum;
    }

    public boolean isUp() {
        return vitals.life() == Life.UP;
    }

    public boolean isDying() {
        return vitals.life() == Life.DYING;
    }

    public boolean isDead() {
        return vitals.life() == Life.DEAD;
    }

    /** The class that colors the bar. */
    public String tone() {
        if (vitals.hitPoints() * 4 <= maximum) return "bad";
        return vitals.hitPoints() * 2 <= maximum ? "warn" : "good";
    }
}
