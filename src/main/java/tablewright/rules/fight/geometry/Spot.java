package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Choice;

/** A square, offered as a choice. */
public record Spot(Square square, String hint) implements Choice {

    @Override
    public String key() {
        return square.label();
    }

    @Override
    public String label() {
        return square.label();
    }
}
