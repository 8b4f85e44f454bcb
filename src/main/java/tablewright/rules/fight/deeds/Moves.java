package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Expiry;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.geometry.Carried;
import tablewright.rules.fight.geometry.Footing;

/** Spending speed to get somewhere, or to get up. */
public final class Moves {
    public static final String MOVE = "move";
    public static final String STAND_UP = "stand-up";

    private static final Deed DROP_PRONE =
            new SimpleDeed("drop-prone", "Drop prone", "free", Cost.MOVEMENT, (actor, fight, table) -> {
                actor.effects().add(Condition.PRONE, Expiry.NEVER);
                table.tell(Line.Kind.DEED, "5e.prone", "{} drops prone.", actor);
            });

    /** A {@link Footing} that has more ways to move than the usual one. */
    public interface Gaits {
        /** The usual trip may be impossible. */
        List<Deed> besides(Trip usual);
    }

    private Moves() {}

    /** Standing up costs half of {@code speed}. {@code allowance} is the feet that this turn may still spend. */
    public static List<Deed> open(Combatant actor, Fight fight, int speed, int allowance) {
        var deeds = new ArrayList<Deed>();
        var standUp = standUp(actor, speed, allowance);
        if (standUp != null) {
            deeds.add(standUp);
        }
        var trip = Trip.onItsTurn(actor, fight, actor.feetLeft() - allowance);
        if (trip.isPossible()) {
            deeds.add(trip);
        }
        if (Footing.of(actor) instanceof Gaits gaits) {
            deeds.addAll(gaits.besides(trip));
        }
        if (!actor.has(Condition.PRONE)
                && !actor.heeds(HookPoint.CARRIED)
                && !actor.creature().conditionImmunities().contains(Condition.PRONE)) {
            deeds.add(DROP_PRONE);
        }
        return deeds;
    }

    /** Null unless it is among the {@link #open} moves. */
    public static @Nullable Deed standUp(Combatant actor, int speed, int allowance) {
        if (!canStandUp(actor, speed) || allowance < speed / 2) {
            return null;
        }
        return Purpose.STAND_UP.of(Deed.movement(STAND_UP, "Stand Up", speed / 2, (it, in, table) -> {
            it.effects().remove(Condition.PRONE);
            table.tell(Line.Kind.DEED, "5e.prone", "{} stands up.", it);
        }));
    }

    public static boolean canStandUp(Combatant actor, int speed) {
        return actor.has(Condition.PRONE) && speed > 0 && actor.feetLeft() >= speed / 2;
    }

    /** Whether it has enough left of any speed, its mount's included, to go somewhere. */
    public static boolean canMove(Combatant actor, Fight fight) {
        return Trip.onItsTurn(actor, fight, 0).isPossible();
    }

    /** Whether a bot would move before it acts. Never with no map. */
    public static boolean wantsToMove(Combatant actor, Fight fight) {
        var trip = Trip.onItsTurn(actor, fight, 0);
        return trip.pace().allowsAStep()
                && Advance.onEnemies(trip).filter(Advance::getsNearer).isPresent();
    }

    /** A move that something grants, on its turn or out of it, and that uses up none of its own movement. */
    public static void extra(Combatant actor, int feet, boolean provokes, Fight fight, Table table) {
        extra(Trip.granted(actor, fight, speed -> feet, provokes), table);
    }

    static void extra(Trip trip, Table table) {
        if (trip.isPossible()) {
            trip.perform(trip.actor(), trip.fight(), table);
        } else {
            table.tell(Trip.RULE, "{} cannot move.", trip.actor());
        }
    }

    /** Whose legs it moves by: those of a mount that it controls, or else its own. */
    public static Combatant steed(Combatant actor, Fight fight) {
        var carried = actor.heeds(HookPoint.CARRIED) ? actor.effects().first(Carried.class) : null;
        return carried != null && carried.steers()
                ? fight.find(carried.carrier()).orElse(actor)
                : actor;
    }
}
