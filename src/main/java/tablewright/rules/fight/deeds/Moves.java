package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Labeled;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Geometry;

/** Spending speed to get somewhere, or to get up. */
public final class Moves {
    public static final String STAND_UP = "stand-up";

    private Moves() {}

    /** Standing up costs half of {@code speed}. {@code allowance} is the feet that this turn may still spend. */
    public static List<Deed> open(Combatant actor, Fight fight, int speed, int allowance) {
        var deeds = new ArrayList<Deed>();
        if (canStandUp(actor, speed) && allowance >= speed / 2) {
            deeds.add(Deed.movement(STAND_UP, "Stand Up", speed / 2, (it, in, table) -> {
                it.effects().remove(Condition.PRONE);
                table.tell(Line.Kind.DEED, "5e.prone", "{} stands up.", it);
            }));
        }
        var distances = distances(actor, fight, allowance);
        if (!distances.isEmpty()) {
            String label = actor.has(Condition.PRONE) ? "Crawl" : "Move";
            deeds.add(new SimpleDeed(
                    "move",
                    label,
                    allowance + " ft. left",
                    Cost.MOVEMENT,
                    (it, in, table) -> move(it, distances, in, table)));
        }
        return deeds;
    }

    public static boolean canStandUp(Combatant actor, int speed) {
        return actor.has(Condition.PRONE) && speed > 0 && actor.feetLeft() >= speed / 2;
    }

    private static void move(Combatant actor, List<Labeled<Integer>> distances, Fight fight, Table table) {
        int feet = table.pick(actor, "distance", "How far?", distances).value();
        var geometry = fight.geometry();
        geometry.move(actor, table.pick(actor, "path", "Which way?", geometry.clearPaths(fight, actor, feet)), feet);
        actor.budget().spendFeet(feet * costPerFoot(actor));
        fight.clock().markMoved();
        table.tell(Line.Kind.DEED, "5e.move", "{} moves {} ft. and has {} ft. left.", actor, feet, actor.feetLeft());
    }

    private static List<Labeled<Integer>> distances(Combatant actor, Fight fight, int allowance) {
        var distances = new ArrayList<Labeled<Integer>>();
        for (int feet = Geometry.SQUARE_FEET;
                feet * costPerFoot(actor) <= allowance
                        && !fight.geometry().clearPaths(fight, actor, feet).isEmpty();
                feet += Geometry.SQUARE_FEET) {
            distances.add(new Labeled<>(Integer.toString(feet), feet + " ft.", feet));
        }
        return distances;
    }

    private static int costPerFoot(Combatant actor) {
        return actor.has(Condition.PRONE) ? 2 : 1;
    }
}
