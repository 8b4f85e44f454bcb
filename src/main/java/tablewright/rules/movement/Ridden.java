package tablewright.rules.movement;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;

/** The bearer has a rider, the {@code source}. A controlled mount moves and acts on its rider's turn, and sits out its own. */
public record Ridden(String source, boolean controlled) implements Effect {

    /** Lasts for the mount's own turn only, so that it can still defend itself and react. */
    public record Reined() implements Effect {
        @Override
        public String label() {
            return "Waiting for its rider";
        }

        @Override
        public Audience audience() {
            return Audience.NOBODY;
        }

        @Override
        public boolean stalls() {
            return true;
        }
    }

    @Override
    public String label() {
        return controlled ? "Controlled mount" : "Independent mount";
    }

    @Override
    public void turnStarts(Combatant mount, Fight fight, Table table) {
        if (controlled) {
            fight.apply(mount, new Reined(), Expiry.endOfThisTurn(mount));
        }
    }

    @Override
    public boolean lapses(Combatant mount, Combatant rider, Fight fight) {
        return !rider.effects().has(Riding.class);
    }

    /** The ride was ended by hand, and the two are still in one space. */
    @Override
    public void lapsed(Combatant mount, Fight fight, Table table) {
        fight.geometry().deploy(fight);
    }
}
