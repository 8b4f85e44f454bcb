package tablewright.rules.fight;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.geometry.Space;

/** Hooks that mind the ground around their bearer. */
public interface Sentry extends Hooks {
    /** With no map, how far the mover was from the bearer before it moved. */
    int UNKNOWN = -1;

    /** Whether the squares within 5 feet of the bearer are difficult terrain for its enemies. */
    default boolean hinders(Combatant bearer) {
        return false;
    }

    /** An enemy has taken a step on the map or, with no map, made a move. */
    void enemyMoved(Combatant bearer, Combatant mover, int feetBefore, Table table);

    /** The enemies of the mover that mind their ground. It must know of them, or the way would give them away. */
    static List<Combatant> hindering(Combatant mover) {
        List<Combatant> found = List.of();
        var enemies = mover.fight().targets(mover.side().opposite());
        for (int i = 0; i < enemies.size(); i++) {
            var enemy = enemies.get(i);
            if (enemy.heeds(HookPoint.SENTRY)
                    && enemy.square() != null
                    && Arrays.stream(enemy.hooksAt(HookPoint.SENTRY))
                            .anyMatch(hook -> hook instanceof Sentry it && it.hinders(enemy))) {
                found = Lists.plus(found, enemy);
            }
        }
        return found;
    }

    /** {@code from} is null with no map. */
    static void alert(Combatant mover, @Nullable Space from, Table table) {
        var combatants = mover.fight().combatants();
        for (int i = 0; i < combatants.size(); i++) {
            var enemy = combatants.get(i);
            for (var hook : enemy.hooksAt(HookPoint.SENTRY)) {
                if (hook instanceof Sentry sentry && minds(enemy, mover)) {
                    sentry.enemyMoved(
                            enemy,
                            mover,
                            from == null ? UNKNOWN : Space.of(enemy).feetTo(from),
                            table);
                }
            }
        }
    }

    private static boolean minds(Combatant enemy, Combatant mover) {
        return enemy.side() != mover.side()
                && enemy.canAct()
                && mover.canAct()
                && !mover.isHidden()
                && Conditions.perceives(enemy, mover);
    }
}
