package tablewright.rules.fight.effects;

import tablewright.rules.fight.Effect;

/** From Haste, or any other feature that doubles speed. */
public record DoubledSpeed() implements Effect {

    @Override
    public String label() {
        return "Speed doubled";
    }

    @Override
    public boolean doublesSpeed() {
        return true;
    }
}
