package tablewright.rules.speed;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Hooks;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.geometry.Square;

/** The bearer's tripod stands in this square, for anyone there to use. With no map it is always at its owner's side. */
public record Tripod(@Nullable Square square) implements Effect {
    private static final String RULE = "speed.ranged.stand-action";

    private static final Deed SET_UP =
            Deed.action("set-up-tripod", "Set up the tripod", "to support a crossbow on", (actor, fight, table) -> {
                fight.apply(actor, new Tripod(actor.square()), Expiry.NEVER);
                table.tell(Line.Kind.DEED, RULE, "{} sets up a tripod.", actor);
            });
    private static final Deed PACK = Deed.action("pack-tripod", "Pack the tripod", "", (actor, fight, table) -> {
        actor.effects().removeAll(Tripod.class);
        table.tell(Line.Kind.DEED, RULE, "{} packs the tripod.", actor);
    });

    static boolean standsBy(Combatant shooter) {
        return shooter.square() == null
                ? shooter.effects().has(Tripod.class)
                : shooter.fight().combatants().stream()
                        .flatMap(it -> it.effects().ofType(Tripod.class).stream())
                        .anyMatch(it -> Emplacement.squaresFrom(shooter, it.square) == 0);
    }

    @Override
    public String label() {
        return "Tripod set up" + (square == null ? "" : " at " + square.label());
    }

    record Carrier() implements Hooks {
        @Override
        public List<Deed> deeds(Combatant actor, Fight fight) {
            var tripod = actor.effects().first(Tripod.class);
            if (tripod == null) {
                return List.of(SET_UP);
            }
            return fight.geometry().canTouch(actor, tripod.square) ? List.of(PACK) : List.of();
        }
    }
}
