package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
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

    /** Whether it may stop sight or passage. Fights with no such overlay never ask about either. */
    boolean screens();

    /** Whether its squares count as walls. */
    boolean isSolid();

    /** Whether it keeps the watcher from seeing the other. */
    boolean hides(Combatant watcher, Combatant other);

    /** Whether something happens to this creature for being in it. */
    boolean endangers(Combatant bearer, Combatant other);

    /** Whether the shortest line between two spaces runs through one of these squares. */
    static boolean liesBetween(List<Square> squares, Space one, Space other) {
        return !Collections.disjoint(squares, Sight.between(one, other));
    }

    static List<Square> solidSquares(Fight fight) {
        var squares = new ArrayList<Square>();
        for (var bearer : fight.combatants()) {
            for (var overlay : on(bearer)) {
                if (overlay.isSolid()) {
                    squares.addAll(overlay.squares(bearer));
                }
            }
        }
        return squares;
    }

    static boolean anyHides(Combatant watcher, Combatant other) {
        for (var bearer : watcher.fight().combatants()) {
            for (var overlay : on(bearer)) {
                if (overlay.hides(watcher, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The names of those in view that would endanger the mover on its way. */
    static List<String> metOn(Route route, Combatant mover) {
        var names = new ArrayList<String>();
        for (var bearer : mover.fight().combatants()) {
            for (var overlay : on(bearer)) {
                if (overlay.endangers(bearer, mover)
                        && route.stages().stream()
                                .skip(1)
                                .anyMatch(it -> !Collections.disjoint(
                                        overlay.squares(bearer), it.space().squares()))) {
                    names.add(overlay.name());
                }
            }
        }
        return names;
    }

    static boolean anySlows(Combatant mover, Space space) {
        if (mover.fight().anyEffectHeeds(HookPoint.OVERLAY)) {
            for (var bearer : mover.fight().combatants()) {
                for (var overlay : on(bearer)) {
                    if (overlay.slows(bearer, mover, space)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    static void stepped(Combatant mover, Table table) {
        if (mover.fight().anyEffectHeeds(HookPoint.OVERLAY)) {
            for (var bearer : mover.fight().combatants()) {
                on(bearer).forEach(it -> it.stepped(bearer, mover, table));
            }
        }
    }

    private static List<Overlay> on(Combatant bearer) {
        return bearer.heeds(HookPoint.OVERLAY) ? bearer.effects().ofType(Overlay.class) : List.of();
    }
}
