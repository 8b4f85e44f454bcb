package tablewright.rules.revised;

import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.SpecialAttack;
import tablewright.rules.fight.geometry.Bearing;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Square;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.maneuvers.Wrestling;

/** "Shove Aside": a harder shove, which moves the target to another space within reach. */
final class ShoveAside {
    private static final String RULE = "revised.maneuver.shove-aside";

    private ShoveAside() {}

    static Optional<Deed> offer(Combatant actor, Fight fight) {
        var targets = Bodies.manageable(actor, fight).stream()
                .filter(it -> !ways(actor, it, fight).isEmpty())
                .toList();
        return targets.isEmpty()
                ? Optional.empty()
                : Optional.of(SpecialAttack.replacing(
                        "shove-aside",
                        "Shove aside",
                        Wrestling.bonus(actor, Skill.GRAPPLE) + " with disadvantage",
                        (it, in, table) ->
                                shove(it, table.pick(it, "shoved", "Shove whom aside?", targets), in, table)));
    }

    private static void shove(Combatant actor, Combatant target, Fight fight, Table table) {
        var tussle = new Tussle(actor, target, RULE, Skill.GRAPPLE)
                .favoringTheLarger()
                .withDisadvantageIf(true, "shoving aside");
        if (tussle.isWon("tries to shove aside", fight, table)) {
            var way = table.pick(actor, "aside", "Which way?", ways(actor, target, fight));
            int feet = fight.geometry().force(fight, target, way, Geometry.SQUARE_FEET);
            table.tell(RULE, "{} is shoved {} ft. {}.", target, feet, way.label());
        }
    }

    private static List<Bearing> ways(Combatant actor, Combatant target, Fight fight) {
        var from = target.square();
        return fight.geometry().clearPaths(fight, target, Geometry.SQUARE_FEET).stream()
                .filter(way -> from == null
                        || Space.of(actor)
                                        .feetTo(Space.of(
                                                target, new Square(from.x() + way.east(), from.y() + way.south())))
                                <= Bodies.reach(actor))
                .toList();
    }
}
