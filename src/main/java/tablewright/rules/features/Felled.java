package tablewright.rules.features;

import java.util.Set;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Quality;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Qualities;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.Wounds;

/**
 * A creature that only dies by starting its turn at 0 hit points is there now. The fight counts it as having 1, so
 * that it goes on until somebody finishes the creature off.
 */
record Felled() implements Effect {
    static final Hooks AT_ZERO = new Hooks() {
        @Override
        public boolean survives(Combatant bearer, Harm harm, Fight fight, Table table) {
            if (!Qualities.has(bearer, Quality.DIES_AT_TURN_START)) {
                return false;
            }
            if (!bearer.effects().has(Felled.class)) {
                bearer.effects().add(new Felled(), Expiry.NEVER);
                bearer.effects().add(Condition.PRONE, Expiry.NEVER);
                table.tell("features.felled", "{} falls, but is not dead.", bearer);
            }
            return true;
        }
    };

    @Override
    public String label() {
        return "Down";
    }

    @Override
    public Set<Condition> imposes() {
        return Set.of(Condition.UNCONSCIOUS);
    }

    @Override
    public boolean fells() {
        return true;
    }

    @Override
    public void healed(Combatant bearer, Table table) {
        bearer.effects().remove(this);
    }

    /** Its traits have had their turn by now. */
    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        boolean stillDown = Wounds.hitPointsOf(bearer) == 0;
        bearer.effects().remove(this);
        if (stillDown) {
            Wounds.kill(bearer, fight, table);
        }
    }
}
