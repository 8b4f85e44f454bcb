package tablewright.rules.features;

import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.content.feature.Requirement;
import tablewright.rules.content.feature.Trigger;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Targets;
import tablewright.rules.sheet.Strike;

/** Follows the moves of a creature that has a charge. With no map, the run-up is one tap. */
public record Charging(int runUp) implements Hooks {
    public static final String KEY = "charge";

    /** Whether this strike, made now, could set off a feature that needs a run-up. */
    public static boolean paysOff(Strike strike, Combatant runner) {
        var now = Moment.of(runner, strike);
        return Kit.of(runner).at(Trigger.HIT).stream()
                .filter(it -> it.requires().stream().anyMatch(Requirement.Charged.class::isInstance))
                .anyMatch(it -> Targets.of(runner, strike, runner.fight()).stream()
                        .anyMatch(target -> now.about(target).meets(it.requires())));
    }

    @Override
    public void turnStarts(Combatant bearer, Fight fight, Table table) {
        if (bearer.square() != null) {
            moved(bearer, 0, fight, table);
        }
    }

    @Override
    public void moved(Combatant bearer, int feet, Fight fight, Table table) {
        TurnNotes.of(bearer).moved(feet, bearer.square()).put(bearer);
    }

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        boolean open = actor.square() == null
                && actor.feetLeft() >= runUp
                && !actor.has(Condition.PRONE)
                && actor.budget().hasActionLeft()
                && TurnNotes.of(actor).feet() < runUp;
        return !open
                ? List.of()
                : List.of(Deed.movement(KEY, "Charge", runUp, (it, in, table) -> {
                    in.clock().markMoved();
                    moved(it, runUp, in, table);
                    table.tell(Line.Kind.DEED, "features.charge", "{} charges {} ft.", it, runUp);
                }));
    }
}
