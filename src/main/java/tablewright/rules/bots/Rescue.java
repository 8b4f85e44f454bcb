package tablewright.rules.bots;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Life;
import tablewright.rules.fight.deeds.Advance;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.MoveQuestion;
import tablewright.rules.fight.deeds.Purpose;
import tablewright.rules.fight.deeds.Trip;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.geometry.Geometry;
import tablewright.rules.fight.geometry.Space;
import tablewright.rules.fight.geometry.SquareGrid;

/** How a bot looks after the dying, and after itself. Healing that reaches from where it stands is a spell like any other. */
final class Rescue {
    private static final int LAST_FAILURE = 2;
    private static final int GRAVE_EXHAUSTION = 3;

    private Rescue() {}

    /** The move that brings a healer's touch to a dying ally, or null. */
    static @Nullable Deed move(TurnQuestion turn, Playbook book) {
        if (!turn.allows(Cost.MOVEMENT) || !hasAPatient(turn.actor(), book)) {
            return null;
        }
        for (var deed : turn.moves()) {
            if (deed instanceof Trip trip && errand(trip) != null) {
                return trip;
            }
        }
        return null;
    }

    static boolean hasAPatient(Combatant healer, Playbook book) {
        return book.spells != null && patient(healer) != null;
    }

    static MoveQuestion.Destination destination(MoveQuestion where) {
        var errand = errand(where.trip());
        return errand == null
                ? where.favored()
                : where.toward(errand.strike(), errand.targets().get(0));
    }

    /** Null unless this trip can end beside a patient whom the traveler can then heal. */
    static @Nullable Advance errand(Trip trip) {
        var healer = trip.actor();
        var spells = Playbook.of(healer).spells;
        var patient = spells == null ? null : patient(healer);
        if (spells == null
                || patient == null
                || !(trip.fight().geometry() instanceof SquareGrid grid)
                || grid.distance(healer, patient, false) > trip.pace().farthest() + Geometry.SQUARE_FEET
                || !spells.canHealAtATouch(healer)) {
            return null;
        }
        return healer.sheet().strikes().stream()
                .filter(it -> !it.isRanged() && it.attack().reach() <= Geometry.SQUARE_FEET)
                .findFirst()
                .map(touch -> new Advance(trip, grid.walking(), touch, List.of(patient)))
                .filter(it -> it.now()
                        .filter(route -> route.space().feetTo(Space.of(patient)) <= Geometry.SQUARE_FEET)
                        .isPresent())
                .orElse(null);
    }

    /** The first dying ally, while there is an action to help it with. */
    private static @Nullable Combatant patient(Combatant healer) {
        var allies = healer.fight().targets(healer.side());
        for (int i = 0; i < allies.size() && healer.budget().has(Cost.ACTION); i++) {
            if (allies.get(i).health().life() == Life.DYING && !allies.get(i).equals(healer)) {
                return allies.get(i);
            }
        }
        return null;
    }

    /** First aid for somebody who is one roll from death. The cautious give it at once, and Dodge when nearly down. */
    static @Nullable Deed care(TurnQuestion turn, Style style) {
        var actor = turn.actor();
        boolean cautious = style == Style.CAUTIOUS;
        if (!(cautious || actor.creature().character()) || !turn.allows(Cost.ACTION)) {
            return null;
        }
        var patient = patient(actor);
        if (patient != null && (cautious || isSlipping(patient))) {
            var aid = Purpose.FIRST_AID.among(turn.fight().rules().dying().aid(actor, turn.fight()));
            if (aid != null && aid.cost() == Cost.ACTION) {
                return aid;
            }
        }
        return cautious && isNearlyDown(actor) && hasHaleAlly(actor) ? dodge(turn) : null;
    }

    private static boolean isSlipping(Combatant patient) {
        var vitals = patient.health().save();
        return vitals.deathFailures() >= LAST_FAILURE || vitals.exhaustion() >= GRAVE_EXHAUSTION;
    }

    private static boolean isNearlyDown(Combatant combatant) {
        return combatant.health().hitPoints() * 4 <= combatant.sheet().maxHitPoints();
    }

    /** Somebody has to do the fighting. */
    private static boolean hasHaleAlly(Combatant actor) {
        return actor.fight().targets(actor.side()).stream().anyMatch(it -> it.canAct() && !isNearlyDown(it));
    }

    private static @Nullable Deed dodge(TurnQuestion turn) {
        return turn.fight().rules().defense().defensiveDeeds(turn.actor(), turn.fight()).stream()
                .filter(it -> it.cost() == Cost.ACTION)
                .findFirst()
                .orElse(null);
    }
}
