package tablewright.rules.fight.deeds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tablewright.rules.content.Condition;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.HookPoint;
import tablewright.rules.fight.Sentry;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.effects.Readied;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Mover;
import tablewright.rules.fight.geometry.Overlay;
import tablewright.rules.fight.geometry.Route;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.Walking;

/** A move on the map under way. It goes and pays square by square, since anything may happen at each. */
final class Stride {
    private final Trip trip;
    private final Fight fight;
    private final Combatant steed;
    private final Walking walking;
    private final Table table;
    private final int speed;
    private final List<Combatant> enemies = new ArrayList<>();
    private boolean anyReadied;
    private boolean anySentry;

    /** While this holds, everyone is where the mover knew them to be when it chose its way. */
    private boolean asPlanned;

    Stride(Trip trip, Walking walking, Table table) {
        this.trip = trip;
        this.fight = trip.fight();
        this.steed = trip.steed();
        this.walking = walking;
        this.table = table;
        this.speed = steed.speed();
        boolean anyHidden = false;
        var combatants = fight.combatants();
        for (int i = 0; i < combatants.size(); i++) {
            var other = combatants.get(i);
            anyHidden |= other.isHidden();
            if (other.side() != steed.side() && other.isAlive()) {
                enemies.add(other);
                anyReadied |= other.effects().has(Readied.class);
                anySentry |= other.heeds(HookPoint.SENTRY);
            }
        }
        this.asPlanned = !(anyHidden || anyReadied || anySentry || fight.anyEffectHeeds(HookPoint.OVERLAY));
    }

    /** Returns the distance that it went, in feet. */
    int follow(Route route) {
        var mover = trip.heedlessMover();
        var stages = route.stages();
        int gone = 0;
        while (gone + 1 < stages.size() && takeStep(mover, stages.get(gone), stages.get(gone + 1), route)) {
            gone++;
        }
        if (gone + 1 < stages.size()) {
            table.tell(Trip.RULE, "{} stops short.", steed);
        }
        walking.settle(fight, steed, stages.subList(0, gone + 1));
        if (gone > 0 && !mover.dragged().isEmpty()) {
            mover.dragged()
                    .forEach(it ->
                            walking.drag(fight, steed, stages.get(0).space().corner(), it));
        }
        return gone * Geometry.SQUARE_FEET;
    }

    private boolean takeStep(Mover mover, Route from, Route to, Route whole) {
        if (!canGoOn(from)) {
            return false;
        }
        if (trip.provokes() && OpportunityAttacks.offer(enemies, steed, to.space(), table)) {
            asPlanned = false;
            if (!canGoOn(from)) {
                return false;
            }
        }
        var blocker =
                asPlanned ? Optional.<Combatant>empty() : walking.blocker(fight, mover, to.space(), to.equals(whole));
        if (blocker.isPresent()) {
            if (!steed.isHidden()) {
                fight.reveal(blocker.get(), table);
            }
            table.tell(Trip.RULE, "{} runs into {}.", steed, blocker.get());
            return false;
        }
        var waiting = anyReadied ? Readying.waitingFor(steed, fight) : List.<Combatant>of();
        walking.step(fight, steed, to.space());
        trip.pay(trip.pace().price(to.feet()) - trip.pace().price(from.feet()));
        Overlay.stepped(steed, table);
        for (int i = 0; i < waiting.size(); i++) {
            Readying.offerRelease(waiting.get(i), steed, fight, table);
        }
        if (anySentry) {
            Sentry.alert(steed, from.space(), table);
        }
        return true;
    }

    /** Not once it has dropped, been held, slowed or knocked down, or left its way by a dodge or a shove. */
    private boolean canGoOn(Route from) {
        return !fight.isOver()
                && trip.actor().canAct()
                && steed.speed() >= speed
                && steed.has(Condition.PRONE) == trip.pace().crawling()
                && Space.of(steed).equals(from.space());
    }
}
