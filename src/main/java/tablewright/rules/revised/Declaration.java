package tablewright.rules.revised;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Question;
import tablewright.rules.fight.deeds.Moves;
import tablewright.rules.fight.geometry.Geometry;

/** "Declare Intentions": what kind of turn a combatant will take in the next cycle. */
record Declaration(Combatant actor, int forCycle, Intent last) implements Question<Intent> {
    static final String KIND = "declaration";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public String prompt() {
        return "Declare for cycle " + forCycle + ".";
    }

    @Override
    public List<Intent> options() {
        var intents = new ArrayList<Intent>();
        if (hasAction()) {
            intents.add(Intent.ACTION);
        }
        if (actor.feetLeft() >= Geometry.SQUARE_FEET || Moves.canStandUp(actor, actor.speed())) {
            intents.add(Intent.MOVE);
        }
        if (actor.budget().has(Cost.BONUS_ACTION)) {
            intents.add(Intent.BONUS_ACTION);
        }
        if (forCycle == 1) {
            intents.add(Intent.DELAY);
        }
        intents.add(Intent.NOTHING);
        return intents;
    }

    @Override
    public Intent favored() {
        if (Moves.canStandUp(actor, actor.speed())) {
            return Intent.MOVE;
        }
        boolean droppedIt = last == Intent.ACTION && actor.budget().has(Cost.ACTION);
        return hasAction() && !droppedIt ? Intent.ACTION : Intent.NOTHING;
    }

    private boolean hasAction() {
        return actor.budget().has(Cost.ACTION) || actor.budget().hasAttack();
    }
}
