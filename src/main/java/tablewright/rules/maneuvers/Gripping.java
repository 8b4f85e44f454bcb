package tablewright.rules.maneuvers;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.sheet.Strike;

/** One of the bearer's hands holds the creature whose id is {@code source}. */
public record Gripping(String source) implements Effect {
    @Override
    public String label() {
        return "Grappling";
    }

    @Override
    public Audience audience() {
        return Audience.NOBODY;
    }

    @Override
    public boolean lapses(Combatant bearer, Combatant held, Fight fight) {
        return Holds.by(bearer, held).stream().allMatch(it -> it.lapses(held, bearer, fight));
    }

    @Override
    public boolean bars(Strike strike) {
        return strike.hands() == 2;
    }
}
