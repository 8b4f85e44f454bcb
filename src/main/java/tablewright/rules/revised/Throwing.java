package tablewright.rules.revised;

import java.util.Optional;
import tablewright.rules.content.Size;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.effects.Held;
import tablewright.rules.load.DegreesOfLoad;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Holds;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.maneuvers.Wrestling;

/** "Throwing A Creature". */
final class Throwing {
    private static final String RULE = "revised.maneuver.throw";

    private Throwing() {}

    static Optional<Deed> offer(Combatant actor, Fight fight) {
        var held = Holds.heldBy(actor, fight).stream()
                .filter(it -> Bodies.sizesLarger(it, actor) <= 0)
                .toList();
        return held.isEmpty()
                ? Optional.empty()
                : Optional.of(Deed.action(
                        "throw",
                        "Throw a creature",
                        Wrestling.bonus(actor, Skill.GRAPPLE) + ": it lands prone",
                        (it, in, table) -> hurl(it, table.pick(it, "thrown", "Throw whom?", held), in, table)));
    }

    private static void hurl(Combatant actor, Combatant target, Fight fight, Table table) {
        if (!isLightEnough(target, actor, table)) {
            table.tell(Line.Kind.DEED, RULE, "{} is too heavy for {} to throw.", target, actor);
            return;
        }
        if (!new Tussle(actor, target, RULE, Skill.GRAPPLE).isWon("tries to throw", fight, table)) {
            return;
        }
        int reach = Holds.by(actor, target).stream().mapToInt(Held::reach).max().orElseThrow();
        int feet = reach * (1 + Bodies.sizesLarger(actor, target));
        Holds.release(actor, target);
        table.tell(RULE, "{} throws {} up to {} ft.", actor, target, feet);
        fight.geometry().place(fight, actor, target, feet, table);
        Bodies.knockProne(target, RULE, table);
    }

    /** Stat blocks give no weight, so the DM is asked wherever the size leaves it in doubt. */
    private static boolean isLightEnough(Combatant target, Combatant thrower, Table table) {
        int pounds = DegreesOfLoad.dragged(thrower.creature());
        return pounds >= heaviest(target.creature().size())
                || table.dmRules(thrower, "weight", "Does " + target + " weigh " + pounds + " lb. or less?", true);
    }

    private static int heaviest(Size size) {
        return switch (size) {
            case TINY -> 10;
            case SMALL -> 100;
            case MEDIUM -> 500;
            case LARGE -> 4_000;
            case HUGE -> 32_000;
            case GARGANTUAN -> Integer.MAX_VALUE;
        };
    }
}
