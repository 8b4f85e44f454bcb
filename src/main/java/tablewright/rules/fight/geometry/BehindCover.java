package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Combatant;

/** Cover that the DM gives by hand. */
public record BehindCover(Cover cover) implements Covering {

    @Override
    public String label() {
        return "Behind " + cover.phrase();
    }

    @Override
    public Cover coverFrom(Combatant other) {
        return cover;
    }
}
