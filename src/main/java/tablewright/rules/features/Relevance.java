package tablewright.rules.features;

import java.util.EnumSet;
import java.util.Set;
import tablewright.rules.content.Lists;
import tablewright.rules.content.feature.Modifier;
import tablewright.rules.fight.HookPoint;

/**
 * Where in a fight a modifier can make a difference, so that its trait is not called anywhere else. One that is not
 * named here is called everywhere.
 */
final class Relevance {
    private static final Set<HookPoint> OF_A_D20 =
            EnumSet.of(HookPoint.ATTACKING, HookPoint.ATTACKED, HookPoint.SAVING, HookPoint.CHECKING);
    private static final Set<HookPoint> OF_A_CRITICAL_HIT =
            EnumSet.of(HookPoint.WOULD_MISS, HookPoint.HITS, HookPoint.DAMAGE_ROLLED);
    private static final Set<HookPoint> OF_A_SECOND_CHANCE =
            EnumSet.of(HookPoint.WOULD_MISS, HookPoint.FAILED_SAVE, HookPoint.AFTER_CHECK);

    private Relevance() {}

    static boolean bearsOn(Modifier modifier, HookPoint point) {
        if (modifier instanceof Modifier.When it) {
            return Lists.any(it.modifiers(), part -> bearsOn(part, point));
        } else if (modifier instanceof Modifier.Advantage
                || modifier instanceof Modifier.Disadvantage
                || modifier instanceof Modifier.Bonus) {
            return OF_A_D20.contains(point);
        } else if (modifier instanceof Modifier.ArmorClass) {
            return point == HookPoint.ATTACKED;
        } else if (modifier instanceof Modifier.ExtraDamage || modifier instanceof Modifier.WeaponDice) {
            return point == HookPoint.HITS;
        } else if (modifier instanceof Modifier.CriticalFrom || modifier instanceof Modifier.CriticalDice) {
            return OF_A_CRITICAL_HIT.contains(point);
        } else if (modifier instanceof Modifier.SpareDie || modifier instanceof Modifier.Rerolls) {
            return OF_A_SECOND_CHANCE.contains(point);
        } else if (modifier instanceof Modifier.Resists
                || modifier instanceof Modifier.IgnoresDamage
                || modifier instanceof Modifier.Vulnerable
                || modifier instanceof Modifier.ImmuneTo
                || modifier instanceof Modifier.Adjust) {
            return point == HookPoint.QUALITIES;
        }
        return true;
    }
}
