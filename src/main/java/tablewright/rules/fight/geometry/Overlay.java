package tablewright.rules.fight.geometry;

import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import java.util.List;
import tablewright.rules.fight.Table;

/** An effect that lies on the map, such as a spell's area. It is borne by the creature that put it there. */
public interface Overlay extends Effect {
    /** What the table calls it. */
    String name();

    /** Empty with no map. */
    List<Square> squares(Combatant bearer);

    /** Whether it is difficult terrain for this mover, in this space. */
    boolean slows(Combatant bearer, Combatant mover, Space space);

    /** The mover has gone one square, in it or not. */
    void stepped(Combatant bearer, Combatant mover, Table table);

    static boolean anySlows(Combatant mover, Space space) {
        if (mover.fight().anyEffectHangsOnAnother()) {
            for (var bearer : mover.fight().combatants()) {
                for (var overlay : bearer.effects().ofType(Overlay.class)) {
                    if (overlay.slows(bearer, mover, space)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static void stepped(Combatant mover, Table table) {
        if (mover.fight().anyEffectHangsOnAnother()) {
            for (var bearer : mover.fight().combatants()) {
                bearer.effects().ofType(Overlay.class).forEach(it -> it.stepped(bearer, mover, table));
            }
        }
    }
}
