package tablewright.rules.revised;

import tablewright.rules.fight.Effect;

/** A declaration that waits for its turn. */
public record Declared(Intent intent) implements Effect.Bookkeeping {

    @Override
    public String label() {
        return "Declared " + intent.spoken();
    }
}
