package tablewright.rules.supplies;

import tablewright.rules.fight.Blow;
import tablewright.rules.fight.Harm;
import tablewright.rules.fight.Hooks;

/** Attached to an attack: what it was shot with. */
public record Shot(Missile missile) implements Hooks {
    /** Raises freshly rolled damage to the least that the attack's missile deals. */
    public static void raiseToLeast(Blow blow, Harm harm) {
        if (harm.total() == 0 && !blow.damage().isEmpty()) {
            blow.attached(Shot.class)
                    .ifPresent(it -> harm.add(
                            it.missile.leastDamage(), blow.damage().get(0).type()));
        }
    }
}
