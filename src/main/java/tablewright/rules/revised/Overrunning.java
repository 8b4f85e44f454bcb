package tablewright.rules.revised;

import java.util.Locale;
import java.util.Optional;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Ploy;
import tablewright.rules.fight.deeds.SimpleDeed;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Passing;
import tablewright.rules.maneuvers.Tussle;
import tablewright.rules.maneuvers.Wrestling;

/** "Overrun": the bearer has forced its way into the space of the creature whose id is {@code past}, and may move through. */
public record Overrunning(String past) implements Passing {
    private static final String RULE = "revised.maneuver.overrun";

    /** It is part of moving, and takes the bonus action or else the action. */
    static Optional<Deed> offer(Combatant actor, Fight fight) {
        var cost = actor.budget().has(Cost.BONUS_ACTION) ? Cost.BONUS_ACTION : Cost.ACTION;
        if (!actor.budget().has(cost) || actor.feetLeft() < Geometry.SQUARE_FEET) {
            return Optional.empty();
        }
        var targets = Ploy.enemiesBeside(actor, fight);
        String hint = Wrestling.bonus(actor, Skill.BRAWN) + ", for the "
                + cost.label().toLowerCase(Locale.ROOT);
        return targets.isEmpty()
                ? Optional.empty()
                : Optional.of(new SimpleDeed("overrun", "Overrun", hint, Cost.MOVEMENT, (it, in, table) -> {
                    var target = table.pick(it, "overrun", "Force your way past whom?", targets);
                    it.budget().spend(cost);
                    overrun(it, target, in, table);
                }));
    }

    private static void overrun(Combatant actor, Combatant target, Fight fight, Table table) {
        if (new Tussle(actor, target, RULE)
                .resistedByStrength()
                .favoringTheLarger()
                .isWon("tries to overrun", fight, table)) {
            fight.apply(actor, new Overrunning(target.id()), Expiry.END_OF_ROUND);
            table.tell(RULE, "{} can move through the space of {}.", actor, target);
        }
    }

    @Override
    public String label() {
        return "Overrunning";
    }

    @Override
    public boolean passesThrough(Combatant other) {
        return other.id().equals(past);
    }

    @Override
    public void moved(Combatant bearer, int feet, Fight fight, Table table) {
        bearer.effects().remove(this);
    }
}
