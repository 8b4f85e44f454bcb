package tablewright.rules.fight.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import tablewright.rules.content.Lists;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Table;

/** An effect that lies on the map, such as a spell's area. It is borne by the creature that put it there. */
public interface Overlay extends Effect {
    record Laid(Combatant bearer, Overlay overlay) {}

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
        for (var it : allIn(fight)) {
            if (it.overlay().isSolid()) {
                squares.addAll(it.overlay().squares(it.bearer()));
            }
        }
        return squares;
    }

    static boolean anyHides(Combatant watcher, Combatant other) {
        return Lists.any(allIn(watcher.fight()), it -> it.overlay().hides(watcher, other));
    }

    /** The names of those in view that would endanger the mover on its way. */
    static List<String> metOn(Route route, Combatant mover) {
        var crossed = route.stages().stream()
                .skip(1)
                .flatMap(it -> it.space().squares().stream())
                .toList();
        return allIn(mover.fight()).stream()
                .filter(it -> it.overlay().endangers(it.bearer(), mover)
                        && !Collections.disjoint(it.overlay().squares(it.bearer()), crossed))
                .map(it -> it.overlay().name())
                .toList();
    }

    static List<Laid> allIn(Fight fight) {
        List<Laid> all = List.of();
        if (fight.anyEffectHeeds(HookPoint.OVERLAY)) {
            for (var bearer : fight.combatants()) {
                if (bearer.heeds(HookPoint.OVERLAY)) {
                    all = Lists.concat(all, Lists.map(on(bearer), it -> new Laid(bearer, it)));
                }
            }
        }
        return all;
    }

    static void stepped(Combatant mover, Table table) {
        if (mover.fight().anyEffectHeeds(HookPoint.OVERLAY)) {
            for (var bearer : mover.fight().combatants()) {
                if (bearer.heeds(HookPoint.OVERLAY)) {
                    on(bearer).forEach(it -> it.stepped(bearer, mover, table));
                }
            }
        }
    }

    private static List<Overlay> on(Combatant bearer) {
        return bearer.effects().ofType(Overlay.class);
    }
}
