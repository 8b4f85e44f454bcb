package tablewright.rules.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Condition;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Effect;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Line;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;
import tablewright.rules.fight.geometry.Geometry;

/** A paladin's touch spends a pool of hit points, or five of them on a poison or disease. */
final class LayOnHands implements Tactics, AtLeisure.Source {
    private static final String NAME = "Lay on Hands";
    private static final String KEY = "lay-on-hands";
    private static final int CURE = 5;

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        int left = Counters.left(actor, NAME);
        var deeds = new ArrayList<Deed>();
        if (left > 0 && !hurt(actor).isEmpty()) {
            deeds.add(Deed.action(KEY, NAME, left + " hit points left", (it, in, table) -> heal(it, table)));
        }
        if (left >= CURE) {
            deeds.add(Deed.action(
                    KEY + "-cure", NAME + ": cure", "a poison or disease, for 5", (it, in, table) -> cure(it, table)));
        }
        return deeds;
    }

    @Override
    public boolean helpsOthers() {
        return true;
    }

    @Override
    public @Nullable String opening(TurnQuestion turn) {
        var actor = turn.actor();
        boolean needed = actor.budget().has(Cost.ACTION)
                && Healing.isAnyUrgent(actor)
                && Counters.left(actor, NAME) > 0
                && hurt(actor).stream().anyMatch(Healing::isUrgent);
        return needed ? KEY : null;
    }

    private static List<Combatant> hurt(Combatant paladin) {
        return Healing.patients(paladin, Geometry.SQUARE_FEET, it -> missing(it) > 0);
    }

    private static int missing(Combatant patient) {
        return patient.maxHitPoints() - patient.health().hitPoints();
    }

    private static void heal(Combatant paladin, Table table) {
        var patient = table.pick(paladin, "patient", NAME + ": on whom?", hurt(paladin));
        int left = Counters.left(paladin, NAME);
        // What a creature is missing would give its hit points away.
        int most = patient.creature().character() ? Math.min(left, missing(patient)) : left;
        int amount = table.pick(paladin, "amount", "How much of your " + left + "?", Healing.amounts(most))
                .value();
        Counters.spend(paladin, NAME, amount);
        Using.announce(paladin, NAME, table);
        Healing.give(amount, patient, table);
    }

    private static void cure(Combatant paladin, Table table) {
        var patient = table.pick(
                paladin, "patient", "Cure whom?", Healing.patients(paladin, Geometry.SQUARE_FEET, it -> true));
        Counters.spend(paladin, NAME, CURE);
        Using.announce(paladin, NAME, table);
        var poison = patient.effects().ofType(Effect.class).stream()
                .filter(it -> it.imposes().contains(Condition.POISONED))
                .findFirst();
        if (poison.isPresent()) {
            patient.effects().remove(poison.get());
            table.tell(Healing.RULE, "{} is rid of the poison.", patient);
        } else {
            table.tell(Line.Kind.RULING, "fight.ruling", "End one disease or poison on {}.", patient);
        }
    }
}
