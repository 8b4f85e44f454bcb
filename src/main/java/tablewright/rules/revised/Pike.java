package tablewright.rules.revised;

import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Drawing;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;

/** "Pike": whoever has one can set it against a charge. */
record Pike() implements Hooks {
    static final String KEY = "pike";

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return actor.sheet().attackAction().next().stream()
                .filter(it ->
                        it.uses(KEY) && actor.canMake(it) && !actor.effects().has(SetPike.class))
                .limit(1)
                .map(pike -> Deed.action(
                        "set-pike",
                        "Set the pike",
                        "a readied attack on a charging enemy deals 2d10, and may stop it",
                        (it, in, table) -> {
                            Drawing.takeUp(it, pike);
                            in.apply(it, new SetPike(it.id(), pike.index(), false), Expiry.NEVER);
                            table.tell(Line.Kind.DEED, SetPike.RULE, "{} sets the pike against a charge.", it);
                        }))
                .toList();
    }
}
