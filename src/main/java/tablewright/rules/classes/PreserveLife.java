package tablewright.rules.classes;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tablewright.rules.content.Lists;
import tablewright.rules.features.Counters;
import tablewright.rules.fight.Combatant;
import tablewright.rules.fight.Cost;
import tablewright.rules.fight.Fight;
import tablewright.rules.fight.Table;
import tablewright.rules.fight.deeds.Deed;
import tablewright.rules.fight.deeds.Tactics;
import tablewright.rules.fight.deeds.TurnQuestion;

/** A Life cleric shares five hit points a level among the badly hurt. */
final class PreserveLife implements Tactics, AtLeisure.Source {
    private static final String NAME = "Preserve Life";
    private static final String KEY = "preserve-life";
    private static final String POOL = "Channel Divinity";
    private static final int FEET = 30;

    @Override
    public List<Deed> deeds(Combatant actor, Fight fight) {
        return Counters.left(actor, POOL) == 0 || patients(actor).isEmpty()
                ? List.of()
                : List.of(Deed.action(
                        KEY, NAME, total(actor) + " hit points to share", (it, in, table) -> share(it, table)));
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
                && Counters.left(actor, POOL) > 0
                && Lists.any(patients(actor), Healing::isUrgent);
        return needed ? KEY : null;
    }

    private static int total(Combatant cleric) {
        return 5 * Using.level(cleric, "cleric");
    }

    private static List<Combatant> patients(Combatant cleric) {
        return Healing.patients(cleric, FEET, it -> room(it) > 0);
    }

    private static int room(Combatant patient) {
        return patient.maxHitPoints() / 2 - patient.health().hitPoints();
    }

    /** Nothing is asked if there is enough for everyone. */
    private static void share(Combatant cleric, Table table) {
        Counters.spend(cleric, POOL, 1);
        Using.announce(cleric, NAME, table);
        int left = total(cleric);
        var waiting = new ArrayList<>(patients(cleric));
        while (left > 0 && !waiting.isEmpty()) {
            boolean settled = waiting.size() == 1
                    || waiting.stream().mapToInt(PreserveLife::room).sum() <= left;
            var patient = settled
                    ? waiting.get(0)
                    : table.pick(cleric, "patient", left + " hit points left. Who is next?", List.copyOf(waiting));
            int most = Math.min(left, room(patient));
            int amount = settled
                    ? most
                    : table.pick(cleric, "amount", "How much for " + patient + "?", Healing.amounts(most))
                            .value();
            Healing.give(amount, patient, table);
            left -= amount;
            waiting.remove(patient);
        }
    }
}
