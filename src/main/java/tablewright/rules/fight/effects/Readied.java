package tablewright.rules.fight.effects;

import tablewright.rules.fight.Effect;

/** The bearer holds one strike, by its place on the sheet, for its reaction. */
public record Readied(int strike) implements Effect {

    @Override
    public String label() {
        return "Attack readied";
    }
}
