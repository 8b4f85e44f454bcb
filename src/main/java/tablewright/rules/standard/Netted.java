package tablewright.rules.standard;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Ability;
import tablewright.rules.content.Condition;
import tablewright.rules.content.Skill;
import tablewright.rules.fight.Check;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.maneuvers.Bodies;
import tablewright.rules.maneuvers.Holds;

/**
 * The bearer is caught in a net, until an action and a check get it out.
 *
 * @param skill the one to check, or null for plain Strength
 */
public record Netted(@Nullable Skill skill, int difficulty) implements Effect {
    public static final String NET = "net";

    static final String RULE = "5e.net";
    static final Netted PLAIN = new Netted(null, 10);

    public void catchIn(Combatant target, Table table) {
        if (Bodies.canBe(Condition.RESTRAINED, target)) {
            target.effects().add(this, Expiry.NEVER);
            table.tell(RULE, "{} is restrained by the net.", target);
        } else {
            table.tell(RULE, "The net cannot hold {}.", target);
        }
    }

    @Override
    public String label() {
        return "Restrained by a net, escape DC " + difficulty;
    }

    @Override
    public Set<Condition> imposes() {
        return Set.of(Condition.RESTRAINED);
    }

    /** Under several nets, it works at one at a time. */
    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return equals(actor.effects().first(Netted.class))
                ? List.of(freeing(Holds.ESCAPE + NET, "Escape the net", actor))
                : List.of();
    }

    Deed freeing(String key, String label, Combatant caught) {
        String hint = (skill == null ? Ability.STR.label() : skill.label()) + ", DC " + difficulty;
        return Deed.action(key, label, hint, (actor, fight, table) -> {
            table.tell(Line.Kind.DEED, RULE, "{} works at the net.", actor);
            var check = skill == null
                    ? Check.of(
                            actor, Ability.STR, "Strength check", actor.sheet().check(Ability.STR))
                    : Check.of(actor, skill);
            boolean free = check.roll(RULE, fight, table).total() >= difficulty;
            if (free) {
                caught.effects().remove(this);
            }
            table.tell(RULE, free ? "{} is free of the net." : "{} is still caught.", caught);
        });
    }
}
